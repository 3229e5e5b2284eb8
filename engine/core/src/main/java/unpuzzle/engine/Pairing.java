package unpuzzle.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Views;

/** A problem and an algorithm that fits it, with the options of both. */
record Pairing(
        Problem problem,
        Views views,
        Options puzzleOptions,
        Algorithm algorithm,
        Options algorithmOptions,
        long nodeLimit) {
    static boolean fits(Algorithm algorithm, Views views) {
        for (Class<?> need : algorithm.needs()) {
            if (!views.offers(need)) {
                return false;
            }
        }
        return true;
    }

    /** For keeping after the search, since views may hold every state that it met. */
    Pairing withoutViews() {
        return new Pairing(problem, Views.none(), puzzleOptions, algorithm, algorithmOptions, nodeLimit);
    }

    Map<String, String> settings() {
        Map<String, String> ofPuzzle = new LinkedHashMap<>(puzzleOptions.texts());
        ofPuzzle.putAll(problem.settings());
        Map<String, String> ofAlgorithm = algorithmOptions.texts();
        Map<String, String> settings = new LinkedHashMap<>();
        ofPuzzle.forEach((name, text) -> settings.put(ofAlgorithm.containsKey(name) ? "puzzle." + name : name, text));
        ofAlgorithm.forEach((name, text) -> settings.put(ofPuzzle.containsKey(name) ? "algo." + name : name, text));
        return settings;
    }
}
