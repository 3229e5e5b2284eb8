package unpuzzle.launcher.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;
import unpuzzle.engine.text.Palette;

/** The three standard streams: answers go to stdout, and everything else to stderr. Safe for several threads. */
public final class Console {
    /** A pipe takes this much whole or not at all, so a run that is stopped leaves no half line in it. */
    private static final int CHARACTERS_A_WRITE = 4000;

    private static final String ERASE_LINE = "\r\u001b[K";

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final Palette palette;
    private final boolean redraws;

    private volatile boolean quiet;
    private volatile boolean verbose;
    private volatile boolean stopping;
    private volatile boolean midLine;
    private boolean progressShown;

    public Console(InputStream in, OutputStream out, OutputStream err, boolean colour, boolean redraws) {
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, false, UTF_8);
        this.palette = colour ? Palette.TERMINAL : Palette.PLAIN;
        this.redraws = redraws;
    }

    /** Java cannot tell which streams are terminals, so the start script says. */
    public static Console ofProcess() {
        boolean dumb = "dumb".equals(System.getenv("TERM"));
        boolean colour = Boolean.getBoolean("unpuzzle.terminal.out")
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                colour && !dumb,
                Boolean.getBoolean("unpuzzle.terminal.err") && !dumb);
    }

    public void setVerbosity(boolean beQuiet, boolean beVerbose) {
        quiet = beQuiet;
        verbose = beVerbose;
        System.setProperty(LogSetup.LEVEL_PROPERTY, beVerbose ? "DEBUG" : beQuiet ? "ERROR" : "INFO");
    }

    public InputStream in() {
        return in;
    }

    public Palette palette() {
        return palette;
    }

    /** Whether progress is redrawn in place, rather than added as lines. */
    boolean redraws() {
        return redraws;
    }

    /** Writes whole lines of an answer at once. */
    public synchronized void print(String lines) {
        clearProgress();
        try {
            for (int start = 0, end; start < lines.length() && (!stopping || midLine); start = end) {
                end = endOfPiece(lines, start);
                midLine = true;
                out.write(lines.substring(start, end).getBytes(UTF_8));
                midLine = lines.charAt(end - 1) != '\n';
            }
            out.flush();
        } catch (IOException failure) {
            throw new OutputException(failure, isClosedPipe(failure));
        }
    }

    private static int endOfPiece(String lines, int start) {
        int most = Math.min(lines.length(), start + CHARACTERS_A_WRITE);
        for (int end = most; end > start; end--) {
            if (lines.charAt(end - 1) == '\n') {
                return end;
            }
        }
        return most + (Character.isHighSurrogate(lines.charAt(most - 1)) && most < lines.length() ? 1 : 0);
    }

    /** Begins no further line, and gives the one being written a moment to end. It never waits for a lock. */
    public void stop(String why) {
        stopping = true;
        for (int milliseconds = 0; midLine && milliseconds < 150; milliseconds++) {
            LockSupport.parkNanos(1_000_000);
        }
        err.print((redraws ? ERASE_LINE : "") + "error: " + why + "\n");
        err.flush();
    }

    /** The system words its errors in the user's language, so the kind of file is asked too. */
    private static boolean isClosedPipe(IOException failure) {
        if (String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
            return true;
        }
        try {
            int typeBits = 0xF000;
            int pipe = 0x1000;
            return Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") instanceof Integer mode
                    && (mode & typeBits) == pipe;
        } catch (IOException | RuntimeException unknown) {
            return false;
        }
    }

    /** Something worth knowing, unless {@code --quiet}. */
    public void note(String text) {
        if (!quiet) {
            say(text);
        }
    }

    public void warning(String text) {
        say("warning: " + text);
    }

    public void error(String text) {
        say("error: " + text);
    }

    /** A line on stderr that is part of the answer, such as the reason for a verdict. */
    public synchronized void say(String text) {
        clearProgress();
        err.print(text + "\n");
        err.flush();
    }

    public synchronized void progress(String text) {
        if (!redraws) {
            note(text);
        } else if (!quiet) {
            // With wrapping off, so that a narrow terminal does not scroll.
            err.print(ERASE_LINE + "\u001b[?7l" + text + "\u001b[?7h");
            err.flush();
            progressShown = true;
        }
    }

    public synchronized void clearProgress() {
        if (progressShown) {
            err.print(ERASE_LINE);
            err.flush();
            progressShown = false;
        }
    }

    /**
     * Logs under {@code --verbose}. Otherwise the logger is not even asked, since starting it takes a tenth of a
     * second.
     */
    public void debug(String format, Object... arguments) {
        if (verbose) {
            clearProgress();
            LoggerFactory.getLogger("unpuzzle").debug(format, arguments);
        }
    }

    /** Logs a stack trace under {@code --verbose}. */
    public void trace(Throwable thrown) {
        debug("Thrown here", thrown);
    }
}
