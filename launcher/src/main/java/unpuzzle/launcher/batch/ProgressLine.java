package unpuzzle.launcher.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import unpuzzle.engine.Progress;
import unpuzzle.engine.TableProgress;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.Words;

/** Tells of a run that has been busy for a second: redrawn on a terminal, and as ever rarer lines in a log. */
public final class ProgressLine {
    private static final double FIRST_SECONDS = 1;
    private static final double LONGEST_SILENCE_SECONDS = 60;

    private final Console console;
    private final AtomicReference<Progress> latest = new AtomicReference<>();
    private long busySince = System.nanoTime();
    private double due = FIRST_SECONDS;

    public ProgressLine(Console console) {
        this.console = console;
    }

    /** Hears from a search, on its thread. */
    public void update(Progress progress) {
        latest.set(progress);
    }

    void tick(long answered, boolean busy) {
        if (!busy) {
            busySince = System.nanoTime();
            due = FIRST_SECONDS;
        }
        double seconds = (System.nanoTime() - busySince) / 1e9;
        if (seconds < due) {
            return;
        }
        Progress search = latest.getAndSet(null);
        due = seconds + (console.redraws() ? 0.2 : Math.min(2 * seconds, LONGEST_SILENCE_SECONDS));
        List<String> parts = new ArrayList<>();
        if (answered > 0) {
            parts.add(Words.number(answered) + " answered");
        }
        parts.addAll(search == null ? List.of() : parts(search));
        console.progress(
                "[" + Words.duration(seconds) + "] " + (parts.isEmpty() ? "working" : String.join(", ", parts)));
    }

    /** What a search is doing, in a few phrases. */
    public static List<String> parts(Progress search) {
        List<String> parts = new ArrayList<>();
        TableProgress table = search.table().orElse(null);
        if (table != null) {
            parts.add("building the table '" + table.name() + "'");
            parts.add((int) (100 * table.share()) + "%");
            table.secondsLeft()
                    .ifPresent(left ->
                            parts.add("about " + Words.duration(Math.ceil(left)).replace(".0", "") + " left"));
            return parts;
        }
        parts.add(search.algorithm());
        search.bound().ifPresent(bound -> parts.add("bound " + bound));
        parts.add(Words.count(search.generated(), "node"));
        if (search.reservedBytes() >= 1 << 20) {
            parts.add(Words.number(search.reservedBytes() >> 20) + " MiB");
        }
        return parts;
    }
}
