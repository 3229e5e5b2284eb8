package unpuzzle.launcher;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import unpuzzle.engine.Engine;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.text.InputException;
import unpuzzle.launcher.cli.ArgumentParser;
import unpuzzle.launcher.cli.ArgumentPrescan;
import unpuzzle.launcher.cli.Command;
import unpuzzle.launcher.cli.ParserWarmUp;
import unpuzzle.launcher.cli.UsageHelp;
import unpuzzle.launcher.command.CacheCommand;
import unpuzzle.launcher.command.CheckCommand;
import unpuzzle.launcher.command.CompareCommand;
import unpuzzle.launcher.command.CountCommand;
import unpuzzle.launcher.command.DescribeCommand;
import unpuzzle.launcher.command.ExplainCommand;
import unpuzzle.launcher.command.ExploreCommand;
import unpuzzle.launcher.command.GenerateCommand;
import unpuzzle.launcher.command.GradeCommand;
import unpuzzle.launcher.command.InspectCommand;
import unpuzzle.launcher.command.ListCommand;
import unpuzzle.launcher.command.NewPluginCommand;
import unpuzzle.launcher.command.ServeCommand;
import unpuzzle.launcher.command.SolveCommand;
import unpuzzle.launcher.command.VerifyCommand;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.ExitCode;
import unpuzzle.launcher.console.Failure;
import unpuzzle.launcher.console.OutputException;
import unpuzzle.launcher.console.Product;

/** Runs one command line, and turns whatever goes wrong into a message and an exit code. */
final class Launcher {
    static final List<Command> COMMANDS = List.of(
            new SolveCommand(),
            new VerifyCommand(),
            new GradeCommand(),
            new InspectCommand(),
            new ExplainCommand(),
            new CountCommand(),
            new GenerateCommand(),
            new ExploreCommand(),
            new CompareCommand(),
            new ServeCommand(),
            new ListCommand(),
            new DescribeCommand(),
            new CheckCommand(),
            new NewPluginCommand(),
            new CacheCommand());

    private final Console console;
    private final List<String> installedPlugins;

    private final List<Command> commands;

    Launcher(Console console, List<String> installedPlugins) {
        this(console, installedPlugins, COMMANDS);
    }

    Launcher(Console console, List<String> installedPlugins, List<Command> commands) {
        this.commands = commands;
        this.console = console;
        this.installedPlugins = installedPlugins;
    }

    int run(List<String> arguments) {
        ClassLoader callersLoader = Thread.currentThread().getContextClassLoader();
        try {
            return dispatch(arguments);
        } catch (OutputException failure) {
            if (failure.isClosedPipe()) {
                return ExitCode.DONE;
            }
            console.error(String.valueOf(failure.getMessage()));
            return ExitCode.FAULT;
        } catch (Throwable thrown) {
            Failure failure = Failure.of(thrown);
            console.error(failure.message());
            console.trace(thrown);
            return failure.code();
        } finally {
            Thread.currentThread().setContextClassLoader(callersLoader);
        }
    }

    private int dispatch(List<String> arguments) {
        ArgumentPrescan prescan = new ArgumentPrescan(arguments, commands);
        console.setVerbosity(prescan.has("--quiet"), prescan.has("--verbose"));
        if (prescan.has("--version")) {
            console.print("Unpuzzle " + Product.version() + " on Java " + Runtime.version() + "\n");
            return ExitCode.DONE;
        }
        List<Path> paths = pluginPaths(prescan);
        Engine engine = ParserWarmUp.during(() -> loadPlugins(paths));
        prescan = prescan.withPlugins(engine);
        setContextClassLoader(engine, prescan);
        ArgumentParser parser = new ArgumentParser(engine, prescan);
        if (prescan.wantsHelp()) {
            console.print(UsageHelp.of(parser, prescan, commands, engine));
            return ExitCode.DONE;
        }
        return prescan.command().run(parser.parse(console, paths));
    }

    /**
     * Makes the chosen puzzle's class loader the context class loader. Commands also call the puzzle outside any
     * search, to draw it or to replay a solution, and the threads that they start inherit this loader.
     */
    private static void setContextClassLoader(Engine engine, ArgumentPrescan prescan) {
        for (Puzzle puzzle : engine.puzzles()) {
            if (prescan.values("--puzzle").contains(puzzle.name())) {
                ClassLoader loader = engine.classLoader(puzzle).orElse(null);
                if (loader != null) {
                    Thread.currentThread().setContextClassLoader(loader);
                }
            }
        }
    }

    private List<Path> pluginPaths(ArgumentPrescan prescan) {
        List<Path> paths = new ArrayList<>();
        for (String path : installedPlugins) {
            paths.add(Path.of(path));
        }
        for (String path : prescan.values("--plugins")) {
            if (!new File(path).exists()) {
                throw new InputException("--plugins: there is no jar or folder " + path);
            }
            paths.add(Path.of(path));
        }
        return paths;
    }

    private Engine loadPlugins(List<Path> paths) {
        Engine engine = Engine.load(paths);
        engine.warnings().forEach(console::warning);
        console.debug(
                "Loaded {} puzzles and {} algorithms from {}",
                engine.puzzles().size(),
                engine.algorithms().size(),
                paths);
        return engine;
    }
}
