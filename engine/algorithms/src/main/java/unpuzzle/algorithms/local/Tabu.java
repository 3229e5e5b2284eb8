package unpuzzle.algorithms.local;

import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.placement.Walk;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/** Tabu search: always the best move, even a worse one, but not back to a value that was left lately. */
public final class Tabu extends NamedAlgorithm {
    private static final Option<Integer> TENURE = Option.integer(
                    "tenure",
                    "A value that was left is forbidden for this many iterations, up to twice as many",
                    0,
                    1_000_000)
            .withDefault("4");

    public Tabu() {
        super(
                "tabu",
                "Tabu search: the best move that does not undo a recent one",
                """
                Weighs every neighbour each iteration. A forbidden move is taken all the same if it gives the
                best state so far. The tenure varies at random, which breaks cycles.""",
                Landscape.class,
                TENURE,
                Iterations.MAXIMUM);
    }

    @Override
    public Outcome solve(Run run) {
        int tenure = run.options().get(TENURE);
        long maximum = run.options().get(Iterations.MAXIMUM);
        Walk walk = run.walk();
        Landscape landscape = walk.landscape();
        Neighbours neighbours = new Neighbours(run);
        Memory forbidden = new Memory(landscape, 2 * tenure + 1, run.budget());
        Neighbours.Filter allowed = (variable, value, delta) -> landscape.penalty() + delta < walk.bestPenalty()
                || !forbidden.holds(variable, value, walk.iterations());
        walk.start();
        while (neighbours.movable() > 0 && Iterations.goOn(walk, maximum)) {
            Candidate move = neighbours.best(allowed);
            if (move.exists()) {
                long until = walk.iterations() + tenure + run.random().nextInt(tenure + 1);
                forbidden.addPresentValue(move.variable, until);
                forbidden.addPresentValue(landscape.partner(move.variable, move.value), until);
                walk.move(move.variable, move.value);
            }
        }
        return Iterations.outcome(walk, maximum);
    }

    /** The latest values that were left, in a ring: a table of every variable and value would be quadratic. */
    private static final class Memory {
        private final Landscape landscape;
        private final int[] variables;
        private final int[] values;
        private final long[] ends;
        private int next;

        Memory(Landscape landscape, int iterations, Budget budget) {
            this.landscape = landscape;
            int entries = 2 * iterations;
            budget.reserve(16L * entries);
            variables = new int[entries];
            values = new int[entries];
            ends = new long[entries];
        }

        void addPresentValue(int variable, long until) {
            if (variable >= 0) {
                variables[next] = variable;
                values[next] = landscape.value(variable);
                ends[next] = until;
                next = (next + 1) % ends.length;
            }
        }

        /** Whether a move gives either of its variables a forbidden value. */
        boolean holds(int variable, int value, long now) {
            int partner = landscape.partner(variable, value);
            for (int i = 0; i < ends.length; i++) {
                boolean same = variables[i] == variable
                        ? values[i] == value
                        : variables[i] == partner && values[i] == landscape.value(variable);
                if (same && ends[i] >= now) {
                    return true;
                }
            }
            return false;
        }
    }
}
