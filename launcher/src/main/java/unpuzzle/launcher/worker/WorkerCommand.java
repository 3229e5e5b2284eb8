package unpuzzle.launcher.worker;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import unpuzzle.launcher.console.LogSetup;

/** The command line that starts a worker: this JVM's own, without the options that a second JVM cannot share. */
final class WorkerCommand {
    /** Their options are among this JVM's arguments, so a worker that inherited them would get each twice. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final String MAX_HEAP = "-(Xmx|XX:MaxHeapSize=).*";

    private WorkerCommand() {}

    static ProcessBuilder of(Class<?> mainClass, List<Path> pluginPaths, long heapBytes, boolean inheritsHeap) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + Math.max(16, heapBytes >> 20) + "m"));
        command.addAll(inheritedOptions(inheritsHeap));
        command.add("-D" + LogSetup.LEVEL_PROPERTY + "=" + System.getProperty(LogSetup.LEVEL_PROPERTY, "INFO"));
        String classPath = classPath();
        command.addAll(classPath.isEmpty() ? List.of() : List.of("--class-path", classPath));
        Module module = mainClass.getModule();
        command.addAll(
                module.isNamed()
                        ? List.of("--module", module.getName() + "/" + mainClass.getName())
                        : List.of(mainClass.getName()));
        pluginPaths.forEach(path -> command.add(path.toAbsolutePath().toString()));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        return builder;
    }

    private static List<String> inheritedOptions(boolean inheritsHeap) {
        List<String> options =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        options.removeIf(option -> option.startsWith("-Djdk.module.main"));
        // This JVM has taken the port of a debugger or of remote management.
        options.removeIf(option -> option.contains("jdwp") || option.startsWith("-Dcom.sun.management.jmxremote"));
        if (!inheritsHeap) {
            options.removeIf(option -> option.matches(MAX_HEAP));
        }
        if (options.stream().noneMatch(option -> option.matches(MAX_HEAP))) {
            // An initial size that suits the whole heap may be more than a worker's share of it.
            options.removeIf(option -> option.matches("-(Xms|XX:(Initial|Min|SoftMax)HeapSize=).*"));
        }
        return options;
    }

    /** Includes the jars that a host such as Spark adds through class loaders, which java.class.path does not list. */
    private static String classPath() {
        StringJoiner path = new StringJoiner(File.pathSeparator).add(System.getProperty("java.class.path", ""));
        for (ClassLoader loader = Thread.currentThread().getContextClassLoader();
                loader != null;
                loader = loader.getParent()) {
            for (URL jar : loader instanceof URLClassLoader jars ? jars.getURLs() : new URL[0]) {
                if (jar.getProtocol().equals("file")) {
                    path.add(Path.of(URI.create(jar.toString())).toString());
                }
            }
        }
        return path.toString();
    }
}
