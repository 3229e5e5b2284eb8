package unpuzzle.engine.plugin;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The search interfaces that a problem offers, each with a factory. A view is an object through which an algorithm
 * works on a problem, such as a {@link unpuzzle.engine.path.Space} or a {@link unpuzzle.engine.placement.Landscape}. An
 * algorithm fits a problem that offers every view it {@link Algorithm#needs needs}. The engine only compares the types,
 * so a puzzle and an algorithm can agree on a new kind of view without a change to the engine. Immutable.
 */
public final class Views {
    private record Offer(
            Class<?> type,
            Function<Budget, ?> factory,
            @Nullable Offer earlier) {}

    private static final Views NONE = new Views(null);

    /** The offers are a linked list, so adding one copies nothing. A batch makes the list again for each instance. */
    private final @Nullable Offer last;

    private Views(@Nullable Offer last) {
        this.last = last;
    }

    /** No view at all. */
    public static Views none() {
        return NONE;
    }

    /**
     * Offers a view of this type, which also serves for all its supertypes. The factory must make a new view in the
     * start state at each call, and reserve any large memory from the budget.
     */
    public static <V> Views of(Class<V> type, Function<Budget, ? extends V> factory) {
        return none().and(type, factory);
    }

    /** These views and one more. If two views have the type that is asked for, the earlier is used. */
    public <V> Views and(Class<V> type, Function<Budget, ? extends V> factory) {
        return new Views(new Offer(type, factory, last));
    }

    /** These views, followed by the others. */
    public Views and(Views others) {
        return new Views(followedBy(others.last));
    }

    private @Nullable Offer followedBy(@Nullable Offer others) {
        return others == null ? last : new Offer(others.type(), others.factory(), followedBy(others.earlier()));
    }

    /** Whether a view of this class can be opened. */
    public boolean offers(Class<?> type) {
        return find(type) != null;
    }

    /** Opens a new view of this type, which must be one that is offered. */
    public <V> V open(Class<V> type, Budget budget) {
        Offer offer = find(type);
        if (offer == null) {
            throw new IllegalArgumentException(
                    "the problem offers no " + type.getName() + "; is it missing from needs()?");
        }
        return type.cast(offer.factory().apply(budget));
    }

    private @Nullable Offer find(Class<?> type) {
        Offer earliest = null;
        for (Offer offer = last; offer != null; offer = offer.earlier()) {
            if (type.isAssignableFrom(offer.type())) {
                earliest = offer;
            }
        }
        return earliest;
    }
}
