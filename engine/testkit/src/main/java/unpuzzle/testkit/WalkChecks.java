package unpuzzle.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Ranked;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.InputException;

/** Takes a fast view and the referee on the same random walks, and compares them at every step. */
final class WalkChecks {
    private static final int WALKS = 8;
    private static final int STEPS = 60;

    /** A test of the cursor and of a move that is about to be made. */
    private interface Test {
        void at(Space space, int move, Replay referee, List<String> steps);
    }

    private final Problem problem;
    private final Views views;
    private final Budget budget;

    WalkChecks(Problem problem, Views views, Budget budget) {
        this.problem = problem;
        this.views = views;
        this.budget = budget;
    }

    void run(String subject, Report report) {
        report.run("rules", subject, () -> walk(Space.class, this::agrees));
        report.run("undo", subject, () -> walk(Space.class, this::undoRestores));
        report.run("increments", subject, () -> walk(Space.class, this::incrementsMatch));
        if (views.offers(Packed.class)) {
            report.run("packing", subject, () -> {
                Packed other = views.open(Packed.class, budget);
                return walk(Packed.class, (space, move, referee, steps) -> packs((Packed) space, other, move, referee));
            });
        }
        if (views.offers(Ranked.class)) {
            report.run("ranks", subject, () -> {
                Ranked other = views.open(Ranked.class, budget);
                return walk(Ranked.class, (space, move, referee, steps) -> ranks((Ranked) space, other, move, referee));
            });
        }
    }

    private String walk(Class<? extends Space> type, Test test) {
        Random random = new Random(0);
        int made = 0;
        for (int walk = 0; walk < WALKS; walk++) {
            Space space = views.open(type, budget);
            Replay referee = problem.replay();
            List<String> steps = new ArrayList<>();
            for (int[] moves = moves(space); moves.length > 0 && steps.size() < STEPS; moves = moves(space), made++) {
                budget.check();
                int move = moves[random.nextInt(moves.length)];
                test.at(space, move, referee, steps);
                steps.add(space.step(move));
                play(referee, space.step(move));
                space.apply(move);
            }
        }
        return made + " random steps";
    }

    static int[] moves(Space space) {
        int[] moves = new int[space.maxMoves()];
        return Arrays.copyOf(moves, space.moves(moves));
    }

    private static long play(Replay referee, String step) {
        String before = referee.text();
        try {
            return referee.play(step);
        } catch (InputException illegal) {
            throw new Fault("at " + before + " the view offers " + step + ", which the referee refuses: "
                    + illegal.getMessage());
        }
    }

    private void agrees(Space space, int move, Replay referee, List<String> steps) {
        List<String> offered = Arrays.stream(moves(space)).mapToObj(space::step).toList();
        List<String> legal = referee.nextSteps();
        // By their number, since two names can stand for one step.
        Fault.unless(
                (legal.isEmpty() || legal.size() == offered.size())
                        && Set.copyOf(offered).size() == offered.size(),
                () -> "at " + referee.text() + " the view offers " + offered + ", but the referee " + legal);
        Replay ahead = problem.replay();
        steps.forEach(ahead::play);
        String step = space.step(move);
        long cost = play(ahead, step);
        Fault.unless(
                space.cost(move) == cost && (cost == 1 || !space.hasUnitCosts()),
                () -> "at " + referee.text() + " the step " + step + " costs " + cost + ", but the view says "
                        + space.cost(move) + (space.hasUnitCosts() ? " and claims unit costs" : ""));
        Fault.unless(
                space.isGoal() == referee.isSolved(),
                () -> "the view and the referee differ on whether " + referee.text() + " is a goal");
    }

    private void undoRestores(Space space, int move, Replay referee, List<String> steps) {
        String step = space.step(move);
        List<Object> before = signs(space);
        space.undo(move, space.apply(move));
        Fault.unless(
                signs(space).equals(before),
                () -> "at " + referee.text() + ", making " + step + " and undoing it leaves another state");
    }

    /** All that can be seen of a state from outside. */
    private static List<Object> signs(Space space) {
        return List.of(
                space.isGoal(),
                space.estimate(),
                Arrays.toString(moves(space)),
                space instanceof Packed packed ? Arrays.toString(key(packed)) : "");
    }

    static long[] key(Packed space) {
        long[] key = new long[space.words()];
        space.pack(key);
        return key;
    }

    private void incrementsMatch(Space space, int move, Replay referee, List<String> steps) {
        String step = space.step(move);
        int foreseen = space.estimateAfter(move);
        int capped = space instanceof Pruned pruned ? pruned.estimateAfter(move, Integer.MAX_VALUE) : foreseen;
        int token = space.apply(move);
        int found = space.estimate();
        space.undo(move, token);
        Fault.unless(
                foreseen == found && capped == found,
                () -> "at " + referee.text() + ", estimateAfter(" + step + ") is "
                        + (foreseen == found ? capped : foreseen) + ", but making the step gives " + found);
        // A referee need not know the heuristic, and then says 0.
        long recount = referee.estimate(budget);
        Fault.unless(
                recount <= 0 || recount == space.estimate(),
                () -> "at " + referee.text() + " the view's estimate is " + space.estimate()
                        + ", but the referee counts " + recount);
    }

    private static void packs(Packed space, Packed other, int move, Replay referee) {
        long[] key = key(space);
        other.unpack(key.clone());
        Fault.unless(
                Arrays.equals(key(other), key)
                        && other.isGoal() == space.isGoal()
                        && moves(other).length == moves(space).length,
                () -> "packing " + referee.text() + " and unpacking it gives another state");
        Fault.unless(
                other.estimate() == space.estimate(),
                () -> "at " + referee.text() + " the estimate is " + space.estimate() + ", but " + other.estimate()
                        + " after unpacking");
        String step = space.step(move);
        space.packAfter(move, key);
        int token = space.apply(move);
        long[] after = key(space);
        space.undo(move, token);
        Fault.unless(
                Arrays.equals(key, after),
                () -> "at " + referee.text() + ", packAfter(" + step + ") is not the key after that step");
    }

    private static void ranks(Ranked space, Ranked other, int move, Replay referee) {
        long rank = space.rank();
        Fault.unless(
                rank >= 0 && rank < space.size(),
                () -> referee.text() + " has the rank " + rank + ", of " + space.size());
        other.unrank(rank);
        Fault.unless(
                Arrays.equals(key(other), key(space)),
                () -> "ranking " + referee.text() + " and unranking it gives another state");
        long foreseen = space.rankAfter(move);
        int token = space.apply(move);
        long found = space.rank();
        space.undo(move, token);
        Fault.unless(
                foreseen == found,
                () -> "at " + referee.text() + ", rankAfter(" + space.step(move) + ") is not the rank after that step");
    }
}
