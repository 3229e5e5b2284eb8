package unpuzzle.queens;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import unpuzzle.engine.Result;
import unpuzzle.engine.Status;
import unpuzzle.engine.Wandering;
import unpuzzle.engine.placement.ExactCover;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.Palette;

/** A board to fill, from a start or around fixed queens. */
final class QueensProblem implements Problem {
    /** An exact cover has an option for every square. */
    private static final int LARGEST_COVER = 5_000;

    /** Up to here plain backtracking finds a first solution at once. */
    private static final int LARGEST_FOR_BACKTRACKING = 20;

    private static final Pattern MOVE = Pattern.compile("\\d+:\\d+");

    private final Board start;
    private final Board fixed;
    private final boolean unique;
    private final int base;

    QueensProblem(Board start, boolean fix, boolean unique, int base) {
        this.start = start;
        this.fixed = fix ? start : Board.empty(start.size());
        this.unique = unique;
        this.base = base;
    }

    @Override
    public Replay replay() {
        return new QueensReplay(start, fixed);
    }

    @Override
    public Views views() {
        Views views = Views.of(Landscape.class, budget -> new QueensLandscape(start, fixed, budget));
        if (start.size() <= LARGEST_COVER) {
            views = views.and(ExactCover.class, budget -> new QueensCover(fixed, unique, budget));
        }
        return start.size() <= Bitmask.LARGEST
                ? views.and(BoardOfUpTo32.class, budget -> new BoardOfUpTo32(fixed, unique))
                : views;
    }

    @Override
    public Optional<String> whyUnsolvable() {
        int size = start.size();
        return size == 2 || size == 3
                ? Optional.of(size + " queens cannot be placed on a " + size + "x" + size + " board")
                : fixed.attack();
    }

    @Override
    public Map<String, String> settings() {
        return fixed.isEmpty() ? Map.of() : Map.of("fixed", "true");
    }

    /** Local search is by far the quickest on a roomy board; an exact search then settles what it leaves. */
    @Override
    public List<Attempt> plan() {
        int size = start.size();
        boolean solved =
                !start.isEmpty() && !start.isPartial() && start.attack().isEmpty();
        if (size <= LARGEST_FOR_BACKTRACKING && !solved) {
            return List.of(Attempt.of("bitmask"), Attempt.of("dlx"));
        }
        Attempt repair = Attempt.of("min-conflicts").with("max-iterations", Long.toString(20_000 + 20L * size));
        return size <= LARGEST_FOR_BACKTRACKING || fixed.isEmpty()
                ? List.of(repair, Attempt.of("bitmask"), Attempt.of("dlx"))
                : List.of(repair, Attempt.of("dlx"));
    }

    /**
     * The textbook's settings stop working as the board grows, where plateaus are wide and a random move is nearly
     * always bad.
     */
    @Override
    public Map<String, String> defaults(String algorithm) {
        long size = start.size();
        return switch (algorithm) {
            case "hill-climb" -> size > LARGEST_FOR_BACKTRACKING ? Map.of("sideways", "100") : Map.of();
            case "anneal" ->
                Map.of(
                        "temperature",
                        "0.3",
                        "cooling",
                        Long.toString(20 * size * size + 1000),
                        "max-iterations",
                        Long.toString(10_000_000 + 1000 * size * size));
            case "min-conflicts" ->
                Map.of("noise", size > 100 ? "0" : "0.02", "max-iterations", Long.toString(1_000_000 + 10 * size));
            default -> Map.of();
        };
    }

    /** Moves such as {@code 2:5}, or else one whole board. */
    @Override
    public List<String> readSteps(Input solution) {
        Line first = solution.peek(0);
        if (first == null || MOVE.matcher(first.text()).lookingAt()) {
            return Problem.super.readSteps(solution);
        }
        return List.of(BoardReader.read(solution, base, start.size()).join(" "));
    }

    @Override
    public void writeClassic(Result result, StringBuilder out) {
        int[] last = new int[start.size()];
        Wandering wandering = result.wandering().orElse(null);
        if (wandering != null) {
            wandering.forEachState(state -> {
                out.append('(').append(Board.of(state).join(", ")).append(")\n");
                System.arraycopy(state, 0, last, 0, last.length);
            });
            out.append(
                    last.length <= QueensReplay.LARGEST_DRAWN
                            ? new QueensReplay(Board.of(last), fixed).board(Palette.PLAIN) + "\n"
                            : "");
        } else if (result.status() == Status.SOLVED) {
            out.append('(').append(result.end().replace(" ", ", ")).append(")\n");
            out.append(
                    last.length <= QueensReplay.LARGEST_DRAWN
                            ? result.endPosition().board(Palette.PLAIN) + "\n"
                            : "");
        }
    }
}
