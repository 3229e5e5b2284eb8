package unpuzzle.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.run.ActiveRun;
import unpuzzle.engine.run.Meter;
import unpuzzle.engine.text.InputException;

/** One go at one problem: runs each pairing in turn until one has an answer, and has the referee check it. */
final class Search {
    private final Engine engine;
    private final Puzzle puzzle;
    private final Meter meter;
    private final long seed;
    private final List<String> abandoned = new ArrayList<>();

    Search(Engine engine, Puzzle puzzle, Meter meter, long seed) {
        this.engine = engine;
        this.puzzle = puzzle;
        this.meter = meter;
        this.seed = seed;
    }

    Result run(List<Pairing> pairings, Consumer<Progress> listener) {
        while (true) {
            // Dropped as it is tried, since its views may hold every state that it met.
            Pairing pairing = pairings.remove(0);
            meter.begin(
                    pairing.nodeLimit(),
                    () -> listener.accept(new Progress(pairing.algorithm().name(), meter)));
            Outcome outcome = attempt(pairing);
            if (outcome.status() != Status.GAVE_UP || pairings.isEmpty() || meter.mustStop()) {
                return replay(pairing, outcome);
            }
            abandoned.add(pairing.algorithm().name() + " gave up: " + outcome.reason());
        }
    }

    private Outcome attempt(Pairing pairing) {
        try {
            Optional<String> obstacle = pairing.problem().whyUnsolvable();
            if (obstacle.isPresent()) {
                return Outcome.unsolvable(obstacle.get());
            }
            Run run = new ActiveRun(pairing.views(), pairing.algorithmOptions(), meter, seed);
            Outcome outcome = requireNonNull(pairing.algorithm().solve(run), "solve() returned null");
            // An algorithm that swallowed its limit has searched only a part, and proves nothing.
            return meter.limitReached().map(Outcome::gaveUp).orElse(outcome);
        } catch (OutOfMemoryError full) {
            return Outcome.gaveUp(meter.heapExhausted());
        } catch (InputException badUse) {
            throw badUse;
        } catch (Exception | Error thrown) {
            return meter.limitReached()
                    .map(Outcome::gaveUp)
                    .orElseThrow(() -> PluginException.thrownBy(culprits(pairing), thrown));
        } finally {
            meter.end();
        }
    }

    private Result replay(Pairing pairing, Outcome outcome) {
        Replay referee = pairing.problem().replay();
        if (outcome.status() == Status.UNSOLVABLE && referee.isSolved()) {
            throw wrongAnswer(pairing, "it calls a solved position unsolvable");
        }
        long cost = 0;
        long number = 0;
        for (String step : outcome.steps()) {
            number++;
            try {
                cost += referee.play(step);
            } catch (InputException illegal) {
                throw wrongAnswer(pairing, "step " + number + ": " + illegal.getMessage());
            }
        }
        if (outcome.status() == Status.SOLVED && !referee.isSolved()) {
            throw wrongAnswer(pairing, "it does not end at a goal");
        }
        return new Result(pairing.withoutViews(), outcome, referee, cost, meter, seed, abandoned);
    }

    private PluginException wrongAnswer(Pairing pairing, String cause) {
        return new PluginException(culprits(pairing) + " gave an answer that fails its replay: " + cause, null);
    }

    private String culprits(Pairing pairing) {
        return "algorithm " + engine.identify(pairing.algorithm()) + " on puzzle " + engine.identify(puzzle);
    }
}
