package unpuzzle.launcher.batch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.ExitCode;
import unpuzzle.launcher.console.Words;

/**
 * Answers instances on several threads, and prints the answers in input order. Only a bounded stretch of the input is
 * in memory at a time. Interrupting the calling thread makes the running searches give up, and starts no more.
 */
public final class Batch {
    /** Quick instances go in chunks of about this long, so that they do not queue for the locks. */
    private static final long CHUNK_NANOSECONDS = 4_000_000;

    private static final int LARGEST_CHUNK = 512;

    /** How much finished output may wait behind a slow instance. */
    private static final long MOST_WAITING_CHARACTERS = 1 << 23;

    private static final long TICK_MILLISECONDS = 100;

    private record Chunk(long ticket, List<Instance> instances) {}

    private final Feed instances;
    private final Function<Instance, Answer> work;
    private final Console console;
    private final Object reading = new Object();

    private final Map<Long, List<Answer>> waiting = new HashMap<>();
    private final long[] answersByCode = new long[ExitCode.FAULT + 1];
    private long waitingCharacters;
    private long issued;
    private long printed;
    private boolean closed;
    private @Nullable Throwable failure;

    public Batch(Feed instances, Function<Instance, Answer> work, Console console) {
        this.instances = instances;
        this.work = work;
        this.console = console;
    }

    /** Returns the highest exit code. */
    public int run(int threads, ProgressLine progress) {
        List<Thread> workers = new ArrayList<>();
        for (int i = 0; i < threads; i++) {
            Thread worker = new Thread(this::workUntilDone, "worker " + i);
            // One may be left waiting for standard input.
            worker.setDaemon(true);
            workers.add(worker);
            worker.start();
        }
        boolean interrupted = awaitAnswers(workers, progress);
        console.clearProgress();
        if (interrupted) {
            console.note("Interrupted after " + Words.count(answered(), "instance") + ".");
        }
        int highest = interrupted ? ExitCode.GAVE_UP : ExitCode.DONE;
        for (int code = highest; code < answersByCode.length; code++) {
            highest = answered(code) > 0 ? code : highest;
        }
        return highest;
    }

    private synchronized boolean awaitAnswers(List<Thread> workers, ProgressLine progress) {
        boolean interrupted = false;
        while (failure == null && !(closed && printed == issued)) {
            try {
                wait(TICK_MILLISECONDS);
                progress.tick(answered(), printed < issued);
            } catch (InterruptedException cancelled) {
                interrupted = true;
                closed = true;
                workers.forEach(Thread::interrupt);
            }
        }
        if (failure != null) {
            closed = true;
            workers.forEach(Thread::interrupt);
            if (failure instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) failure;
        }
        return interrupted;
    }

    public synchronized long answered() {
        long sum = 0;
        for (long count : answersByCode) {
            sum += count;
        }
        return sum;
    }

    public synchronized long answered(int code) {
        return answersByCode[code];
    }

    private void workUntilDone() {
        try {
            int size = 1;
            for (Chunk chunk = take(size); chunk != null; chunk = take(size)) {
                long began = System.nanoTime();
                List<Answer> answers = new ArrayList<>();
                for (Instance instance : chunk.instances()) {
                    answers.add(work.apply(instance));
                }
                size = System.nanoTime() - began < CHUNK_NANOSECONDS
                        ? Math.min(size * 2, LARGEST_CHUNK)
                        : Math.max(size / 4, 1);
                deliver(chunk.ticket(), answers);
            }
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error thrown) {
            fail(thrown);
        }
    }

    private synchronized void fail(Throwable thrown) {
        failure = failure == null ? thrown : failure;
        notifyAll();
    }

    private @Nullable Chunk take(int size) {
        synchronized (reading) {
            List<Instance> taken = new ArrayList<>();
            // A person who types instances gets each answer before typing the next.
            while (taken.size() < size && (taken.isEmpty() || instances.isReady())) {
                Instance next = instances.next();
                if (next == null) {
                    break;
                }
                taken.add(next);
            }
            return issue(taken);
        }
    }

    private synchronized @Nullable Chunk issue(List<Instance> taken) {
        if (taken.isEmpty() || closed) {
            closed = true;
            notifyAll();
            return null;
        }
        return new Chunk(issued++, taken);
    }

    private synchronized void deliver(long ticket, List<Answer> answers) throws InterruptedException {
        waiting.put(ticket, answers);
        waitingCharacters += weight(answers);
        boolean wasFull = waitingCharacters > MOST_WAITING_CHARACTERS;
        for (List<Answer> next; failure == null && (next = waiting.remove(printed)) != null; printed++) {
            waitingCharacters -= weight(next);
            print(next);
        }
        if (wasFull || closed) {
            notifyAll();
        }
        while (waitingCharacters > MOST_WAITING_CHARACTERS && waiting.containsKey(ticket)) {
            wait();
        }
    }

    private static long weight(List<Answer> answers) {
        long overhead = 64;
        long characters = 0;
        for (Answer answer : answers) {
            characters += overhead + answer.out().length() + answer.remark().length();
        }
        return characters;
    }

    private void print(List<Answer> answers) {
        List<String> lines = new ArrayList<>();
        for (Answer answer : answers) {
            answersByCode[answer.code()]++;
            lines.add(answer.out());
            if (!answer.remark().isEmpty()) {
                console.print(String.join("", lines));
                lines.clear();
                console.say(answer.remark());
            }
        }
        console.print(String.join("", lines));
    }
}
