package unpuzzle.spark;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.SparkEnv;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.Engine;
import unpuzzle.engine.LongSearch;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.launcher.cli.CommonOptions;
import unpuzzle.launcher.cli.OptionOwner;
import unpuzzle.launcher.cli.SolverSpec;
import unpuzzle.launcher.console.Console;

/**
 * A long search as an executor sees it. The executor's tasks share one solver, and so one copy of each table. They run
 * in the executor's own JVM: unlike the runs of an experiment, the search is of no use if one of them crashes.
 */
record ExecutorSearch(PluginFiles plugins, SolverSpec spec, String instance, Splittable.Use use)
        implements Serializable {
    /** An executor serves one application, and an application has one search. */
    private static @Nullable LongSearch ofThisExecutor;

    List<String> run(List<String> tasks) {
        return open(this).runTasks(use, tasks);
    }

    private static synchronized LongSearch open(ExecutorSearch search) {
        if (ofThisExecutor == null) {
            // The driver enforces the limits on time and nodes, which apply to the search as a whole.
            Map<String, String> limits = new HashMap<>(search.spec.limits());
            limits.keySet().retainAll(Set.of(CommonOptions.MEMORY.name()));
            ofThisExecutor = search.spec
                    .withOptions(OptionOwner.LAUNCHER, limits)
                    .solver(Engine.load(search.plugins.writeOnExecutor()))
                    .threads(SparkEnv.get()
                            .conf()
                            .getInt("spark.executor.cores", Runtime.getRuntime().availableProcessors()))
                    .onWarning(Console.ofProcess()::warning)
                    .build()
                    .longSearch(search.instance);
        }
        return ofThisExecutor;
    }
}
