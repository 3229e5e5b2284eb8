package unpuzzle.launcher.cli;

import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Loads picocli's classes on another core, by parsing a made-up command line. The real one cannot be parsed until the
 * plugins are open, and loading the classes only then would take nearly a tenth of a short run.
 */
public final class ParserWarmUp {
    private ParserWarmUp() {}

    /** Does the work on the calling thread, and the warm-up beside it. */
    public static <T> T during(Supplier<T> work) {
        Thread warmUp = new Thread(ParserWarmUp::parseSample, "parser-warm-up");
        warmUp.start();
        T result = work.get();
        try {
            // Two threads that initialise classes which refer to each other can deadlock.
            warmUp.join();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return result;
    }

    private static void parseSample() {
        CommandSpec spec = CommandSpec.create()
                .interpolateVariables(false)
                .addOption(OptionSpec.builder("--option").type(String.class).build())
                .addPositional(
                        PositionalParamSpec.builder().type(String[].class).build());
        new CommandLine(spec).parseArgs("--option", "value", "word");
    }
}
