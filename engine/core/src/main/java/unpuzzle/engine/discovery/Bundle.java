package unpuzzle.engine.discovery;

import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Jars that load together and fail together: one jar alone, or a subfolder of a plugin and its libraries. */
record Bundle(Path path, List<Jar> jars) {
    /** Whether it is loaded as modules, rather than as a class path. */
    boolean isModular() {
        for (Jar jar : jars) {
            if (jar.declaresPlugins()) {
                return true;
            }
        }
        return false;
    }

    /** The jars that hold plugins; none in a mere library. */
    List<Jar> pluginJars() {
        List<Jar> found = new ArrayList<>();
        for (Jar jar : jars) {
            if (jar.declaresPlugins() || jar.listsPlugins()) {
                found.add(jar);
            }
        }
        return found;
    }

    /** What a warning names: the plugin's jar where there is just one. */
    String label() {
        List<Jar> found = pluginJars();
        return (found.size() == 1 ? found.get(0).path() : path).toString();
    }

    Map<String, ModuleReference> modules() {
        Map<String, ModuleReference> modules = new LinkedHashMap<>();
        for (Jar jar : jars) {
            ModuleReference module = jar.module();
            if (module != null) {
                modules.putIfAbsent(module.descriptor().name(), module);
            }
        }
        return modules;
    }
}
