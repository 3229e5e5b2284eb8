package unpuzzle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/**
 * Dependencies between the engine's packages run one way, so there is no cycle but those that the frozen API forces.
 */
class PackageRulesTest {
    private static final String ROOT = "unpuzzle.engine";

    /** A package may use only those before it. The last one is the root package. */
    private static final List<String> ORDER = List.of(
            "text",
            "option",
            "cache",
            "plugin",
            "table",
            "path",
            "placement",
            "rules",
            "isolation",
            "heuristic",
            "discovery",
            "limits",
            "tablestore",
            "records",
            "subtree",
            "matching",
            "search",
            "generation",
            "");

    /**
     * Every dependency against that order. Each comes from a released signature, which cannot change. ArchUnit does not
     * count {@code permits} clauses as dependencies, so they need no entry.
     */
    private static final Set<String> FORCED_BY_THE_API = Set.of(
            // plugin <-> table: Budget.table(...) returns a DistanceTable, whose slopes(...) takes a Budget.
            "plugin.Budget -> table.Abstraction",
            "plugin.Budget -> table.DistanceTable",
            // plugin <-> path: Problem.of takes Rules and Heuristic.open takes Tiles, while Rules.draw takes a Canvas.
            "plugin.Problem -> path.Rules",
            "plugin.Heuristic -> path.Tiles",
            // plugin <-> placement: Run.walk() returns a Walk, while Walk returns an Outcome and Filling is a Replay.
            "plugin.Run -> placement.Walk",
            // Trace.assign takes an Assignment.
            "plugin.Trace -> placement.Assignment",
            // plugin <-> root: Outcome.status() returns a Status, and Problem.remarks and writeClassic take a Result.
            "plugin.Outcome -> Status",
            "plugin.Problem -> Status",
            "plugin.Problem -> Result",
            // Internal classes that call Outcome.status(), or override those two methods, must name the same types.
            "search.Search -> Status",
            "search.SearchRunner -> Status",
            "generation.RandomWalkGenerator -> Status",
            "heuristic.ProblemWithHeuristic -> Result",
            // The static factory Problem.of must name the class that it makes, as a permits clause does.
            "plugin.Problem -> rules.RulesProblem");

    @Test
    void packagesUseOnlyThoseBelowThem() {
        JavaClasses classes = new ClassFileImporter()
                .importUrl(Engine.class.getProtectionDomain().getCodeSource().getLocation());
        Set<String> upwards = new TreeSet<>();
        for (JavaClass origin : classes) {
            for (Dependency dependency : origin.getDirectDependenciesFromSelf()) {
                JavaClass target = dependency.getTargetClass().getBaseComponentType();
                if (isOurs(origin) && isOurs(target) && level(target) > level(origin)) {
                    upwards.add(name(origin) + " -> " + name(target));
                }
            }
        }
        assertThat(upwards).containsExactlyInAnyOrderElementsOf(FORCED_BY_THE_API);
    }

    /** The packages {@code fastcsv} and {@code nanojson} are relocated libraries. */
    private static boolean isOurs(JavaClass type) {
        return type.getName().startsWith(ROOT + ".")
                && !type.getName().startsWith(ROOT + ".fastcsv.")
                && !type.getName().startsWith(ROOT + ".nanojson.");
    }

    /** A subpackage counts as part of its parent. */
    private static int level(JavaClass type) {
        String name = name(type);
        String packageName = name.substring(0, Math.max(0, name.indexOf('.')));
        assertThat(ORDER).contains(packageName);
        return ORDER.indexOf(packageName);
    }

    private static String name(JavaClass type) {
        return type.getName().substring(ROOT.length() + 1).replaceAll("\\$.*", "");
    }
}
