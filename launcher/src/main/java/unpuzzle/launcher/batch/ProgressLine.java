package unpuzzle.launcher.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import unpuzzle.engine.Progress;
import unpuzzle.engine.TableProgress;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.ProgressThrottle;
import unpuzzle.launcher.console.TextFormat;

/** Shows the progress of a batch and its searches on stderr. */
public final class ProgressLine {
    private final Console console;
    private final AtomicReference<Progress> latest = new AtomicReference<>();
    private ProgressThrottle throttle;

    public ProgressLine(Console console) {
        this.console = console;
        this.throttle = new ProgressThrottle(console);
    }

    /** Records a search's latest progress. Any thread may call it. */
    public void update(Progress progress) {
        latest.set(progress);
    }

    /** Time spent waiting for input does not count, so the throttle restarts when the batch is idle. */
    void tick(long answered, boolean busy) {
        if (!busy) {
            throttle = new ProgressThrottle(console);
        }
        if (!throttle.isDue()) {
            return;
        }
        Progress search = latest.getAndSet(null);
        List<String> parts = new ArrayList<>();
        if (answered > 0) {
            parts.add(TextFormat.number(answered) + " answered");
        }
        parts.addAll(search == null ? List.of() : parts(search));
        throttle.show(parts.isEmpty() ? "working" : String.join(", ", parts));
    }

    /** What a search is doing, in a few phrases. */
    public static List<String> parts(Progress search) {
        List<String> parts = new ArrayList<>();
        TableProgress table = search.table().orElse(null);
        if (table != null) {
            parts.add("building the table '" + table.name() + "'");
            if (table.bytes() >= 1 << 20) {
                parts.add(TextFormat.number(table.bytes() >> 20) + " MiB");
            }
            parts.add((int) (100 * table.share()) + "%");
            table.secondsLeft().ifPresent(left -> parts.add(timeLeft(left)));
            return parts;
        }
        parts.add(search.algorithm());
        search.bestCost().ifPresent(cost -> parts.add("best so far " + TextFormat.number(cost)));
        search.bound().ifPresent(bound -> parts.add("bound " + bound));
        String ofWhat = search.bound().isPresent() ? "% of this round" : "% done";
        search.share().ifPresent(share -> parts.add((int) (100 * share) + ofWhat));
        search.secondsLeft()
                .ifPresent(left -> parts.add(timeLeft(left) + (search.bound().isPresent() ? " in it" : "")));
        parts.add(TextFormat.count(search.generated(), "node"));
        if (search.reservedBytes() >= 1 << 20) {
            parts.add(TextFormat.number(search.reservedBytes() >> 20) + " MiB");
        }
        return parts;
    }

    private static String timeLeft(double seconds) {
        return "about " + TextFormat.duration(Math.max(1, Math.ceil(seconds))).replace(".0", "") + " left";
    }
}
