package unpuzzle.engine.discovery;

import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.module.ResolutionException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each bundle a module layer of its own, on top of the layers of the bundles that it requires. */
final class Layers {
    private final List<Bundle> bundles;
    private final ModuleLayer base;
    private final Map<Path, ModuleLayer> defined = new LinkedHashMap<>();
    private final Set<Path> underWay = new HashSet<>();

    Layers(List<Bundle> bundles) {
        this.bundles = bundles;
        ModuleLayer own = Layers.class.getModule().getLayer();
        this.base = own != null ? own : ModuleLayer.boot();
    }

    /** The bundle's layer, defined now if need be. */
    ModuleLayer of(Bundle bundle) {
        ModuleLayer known = defined.get(bundle.path());
        if (known != null) {
            return known;
        }
        if (!underWay.add(bundle.path())) {
            throw new ResolutionException("its modules require each other in a circle");
        }
        try {
            ModuleLayer layer = define(bundle);
            defined.put(bundle.path(), layer);
            return layer;
        } finally {
            underWay.remove(bundle.path());
        }
    }

    /** The layer of a bundle, if it has been given one. */
    @Nullable
    ModuleLayer existing(Bundle bundle) {
        return defined.get(bundle.path());
    }

    /** The class loader behind each package that the layers export. */
    Map<String, ClassLoader> exports() {
        Map<String, ClassLoader> exports = new HashMap<>();
        for (ModuleLayer layer : defined.values()) {
            for (Module module : layer.modules()) {
                for (String name : module.getPackages()) {
                    if (module.isExported(name)) {
                        exports.putIfAbsent(name, module.getClassLoader());
                    }
                }
            }
        }
        return exports;
    }

    private ModuleLayer define(Bundle bundle) {
        Map<String, ModuleReference> modules = bundle.modules();
        // A private copy of the engine would make its interfaces strangers to ours.
        modules.keySet()
                .removeIf(name ->
                        Discovery.SHARED.contains(name) && base.findModule(name).isPresent());
        Set<ModuleLayer> parents = new LinkedHashSet<>();
        for (ModuleReference module : modules.values()) {
            for (ModuleDescriptor.Requires requires : module.descriptor().requires()) {
                if (!modules.containsKey(requires.name())
                        && base.findModule(requires.name()).isEmpty()) {
                    addParent(requires, parents);
                }
            }
        }
        parents.add(base);
        List<Configuration> configurations = new ArrayList<>();
        for (ModuleLayer parent : parents) {
            configurations.add(parent.configuration());
        }
        Configuration configuration =
                Configuration.resolve(new KnownModules(modules), configurations, ModuleFinder.of(), modules.keySet());
        return ModuleLayer.defineModulesWithOneLoader(
                        configuration, List.copyOf(parents), Layers.class.getClassLoader())
                .layer();
    }

    private void addParent(ModuleDescriptor.Requires requires, Set<ModuleLayer> parents) {
        boolean optional = requires.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC);
        for (Bundle other : bundles) {
            if (offers(other, requires.name(), optional)) {
                try {
                    parents.add(of(other));
                } catch (RuntimeException broken) {
                    if (!optional) {
                        throw new ResolutionException(
                                "it needs " + other.label() + ", where " + Failures.describe(broken));
                    }
                }
                return;
            }
        }
        if (!optional) {
            throw new ResolutionException("it needs the module " + requires.name() + ", which is missing");
        }
    }

    /** A plugin's libraries are its own, so a subfolder with a plugin offers only that to others. */
    private static boolean offers(Bundle bundle, String moduleName, boolean onlyDeclared) {
        List<Jar> pluginJars = bundle.pluginJars();
        for (Jar jar : pluginJars.isEmpty() ? bundle.jars() : pluginJars) {
            ModuleReference module = onlyDeclared ? jar.declared() : jar.module();
            if (module != null && module.descriptor().name().equals(moduleName)) {
                return true;
            }
        }
        return false;
    }

    private record KnownModules(Map<String, ModuleReference> modules) implements ModuleFinder {
        @Override
        public Optional<ModuleReference> find(String name) {
            return Optional.ofNullable(modules.get(name));
        }

        @Override
        public Set<ModuleReference> findAll() {
            return Set.copyOf(modules.values());
        }
    }
}
