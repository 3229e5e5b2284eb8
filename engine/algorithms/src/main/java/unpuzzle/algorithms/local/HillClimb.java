package unpuzzle.algorithms.local;

import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.placement.Walk;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/** Hill climbing, downhill on the penalty, with the textbook's ways off a plateau and out of a local optimum. */
public final class HillClimb extends NamedAlgorithm {
    private enum Pick {
        BEST,
        RANDOM
    }

    private static final Option<Pick> PICK = Option.choice(
                    "pick", "Weigh the best neighbour, with ties at random, or one random neighbour", Pick.class)
            .withDefault("best");
    private static final Option<Long> SIDEWAYS = Iterations.countOrUnlimited(
                    "sideways", "Most moves in a row that leave the penalty equal")
            .withDefault("0");
    private static final Option<Double> BAD_MOVE = Option.decimal(
                    "bad-move", "The chance of taking a move that is worse", 0, 1)
            .withDefault("0");
    private static final Option<Long> RESTARTS = Iterations.countOrUnlimited(
                    "restarts", "Most fresh starts from a random state")
            .withDefault("unlimited");
    private static final Option<Long> PATIENCE = Option.count(
                    "patience",
                    "With --pick random: restart after so many iterations with no new best",
                    1,
                    Long.MAX_VALUE)
            .withDefault("100000");

    public HillClimb() {
        super(
                "hill-climb",
                "Hill climbing, with sideways moves, bad moves and restarts",
                """
                Takes a neighbour if it is better, if it is equal and --sideways allows, or by the chance of
                --bad-move if it is worse. With --pick best, a refused move is a local optimum: it restarts, or
                gives up. With --pick random it restarts when its --patience ends; with no restarts left, it
                goes on to --max-iterations. A puzzle may change these defaults; results show those used.""",
                Landscape.class,
                PICK,
                SIDEWAYS,
                BAD_MOVE,
                RESTARTS,
                PATIENCE,
                Iterations.MAXIMUM);
    }

    @Override
    public Outcome solve(Run run) {
        long maximum = run.options().get(Iterations.MAXIMUM);
        Walk walk = run.walk();
        Neighbours neighbours = new Neighbours(run);
        for (long restartsLeft = run.options().get(RESTARTS); ; restartsLeft--) {
            walk.start();
            if (neighbours.movable() == 0 || !climbUntilStuck(run, neighbours, restartsLeft > 0)) {
                return Iterations.outcome(walk, maximum);
            }
            if (restartsLeft == 0) {
                return walk.outcome("it is at a local optimum, with no restart left");
            }
            if (!Iterations.goOn(walk, maximum)) {
                return Iterations.outcome(walk, maximum);
            }
        }
    }

    /** Returns false if it ends for another reason: a solution, or the last iteration. */
    private static boolean climbUntilStuck(Run run, Neighbours neighbours, boolean canRestart) {
        boolean pickBest = run.options().get(PICK) == Pick.BEST;
        long mostSideways = run.options().get(SIDEWAYS);
        double badMove = run.options().get(BAD_MOVE);
        long patience = canRestart && !pickBest ? run.options().get(PATIENCE) : Long.MAX_VALUE;
        long maximum = run.options().get(Iterations.MAXIMUM);
        Walk walk = run.walk();
        long sideways = 0;
        long lowest = walk.landscape().penalty();
        long lowestAt = walk.iterations();
        while (Iterations.goOn(walk, maximum)) {
            Candidate move = pickBest ? neighbours.best((variable, value, delta) -> true) : neighbours.any();
            boolean taken = move.delta < 0
                    || (move.delta == 0 ? sideways < mostSideways : run.random().nextDouble() < badMove);
            if (taken) {
                sideways = move.delta == 0 ? sideways + 1 : 0;
                walk.move(move.variable, move.value);
            }
            if (walk.landscape().penalty() < lowest) {
                lowest = walk.landscape().penalty();
                lowestAt = walk.iterations();
            }
            if ((pickBest && !taken) || walk.iterations() - lowestAt >= patience) {
                return true;
            }
        }
        return false;
    }
}
