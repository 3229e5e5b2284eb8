package unpuzzle.engine.plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a problem can be worked on, by class. An algorithm fits a problem that offers all the classes it
 * needs. The engine only compares them, so two outside jars can agree on a new kind of view. Immutable.
 */
public final class Views {
    private record Offer(Class<?> type, Function<Budget, ?> factory) {}

    private final List<Offer> offers;

    private Views(List<Offer> offers) {
        this.offers = offers;
    }

    /** No view at all. */
    public static Views none() {
        return new Views(List.of());
    }

    /**
     * Offers a class, and with it all its supertypes. The factory makes a new view each time, at the start, and
     * reserves any large memory from the budget.
     */
    public static <V> Views of(Class<V> type, Function<Budget, ? extends V> factory) {
        return none().and(type, factory);
    }

    /** These views and one more. Where two satisfy a need, the earlier is used. */
    public <V> Views and(Class<V> type, Function<Budget, ? extends V> factory) {
        List<Offer> more = new ArrayList<>(offers);
        more.add(new Offer(type, factory));
        return new Views(more);
    }

    /** These views, and then those. */
    public Views and(Views others) {
        List<Offer> more = new ArrayList<>(offers);
        more.addAll(others.offers);
        return new Views(more);
    }

    /** Whether a view of this class can be opened. */
    public boolean offers(Class<?> type) {
        return find(type) != null;
    }

    /** A new view of a class that is offered. */
    public <V> V open(Class<V> type, Budget budget) {
        Offer offer = find(type);
        if (offer == null) {
            throw new IllegalArgumentException(
                    "the problem offers no " + type.getName() + "; is it missing from needs()?");
        }
        return type.cast(offer.factory().apply(budget));
    }

    private @Nullable Offer find(Class<?> type) {
        for (Offer offer : offers) {
            if (type.isAssignableFrom(offer.type())) {
                return offer;
            }
        }
        return null;
    }
}
