package unpuzzle.constraints;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import unpuzzle.constraints.propagation.Values;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.engine.placement.Explainer;
import unpuzzle.testkit.PuzzleCheck;

/** Holds the kit against brute force. Each constraint is written a second time here, as a predicate. */
class RandomModelsTest {
    private static final int MODELS = Boolean.getBoolean("thorough") ? 1500 : 300;

    private static final class RandomModel {
        final Model model;
        final Set<String> solutions = new TreeSet<>();
        private final ModelBuilder builder = Model.builder();
        private final List<Predicate<int[]>> predicates = new ArrayList<>();
        private final Random random;
        private final int count;
        private final int low;
        private final int high;

        /** Most constraints are chosen to hold for this assignment, so that many models have solutions. */
        private final int[] planted;

        RandomModel(long seed) {
            random = new Random(seed);
            count = 4 + random.nextInt(3);
            low = List.of(0, 1, 1, 1, 20, 59).get(random.nextInt(6));
            high = low + 2 + random.nextInt(3);
            planted = new int[count];
            Arrays.setAll(planted, variable -> low + variable % (high - low + 1));
            IntStream.range(0, count).forEach(variable -> builder.variable("v" + variable, low, high));
            if (random.nextBoolean()) {
                addAllDifferent(
                        IntStream.range(0, Math.min(count, high - low + 1)).toArray());
                addAllDifferent(IntStream.range(Math.max(0, count - (high - low + 1)), count)
                        .toArray());
            }
            IntStream.range(0, 1 + random.nextInt(4)).forEach(constraint -> addAny());
            model = builder.build();
            enumerate(new int[count], 0);
        }

        private void addAllDifferent(int[] scope) {
            builder.allDifferent("different", scope);
            predicates.add(all -> Arrays.stream(scope)
                            .map(variable -> all[variable])
                            .distinct()
                            .count()
                    == scope.length);
        }

        private static int dot(int[] coefficients, int[] scope, int[] all) {
            return IntStream.range(0, scope.length)
                    .map(i -> coefficients[i] * all[scope[i]])
                    .sum();
        }

        private static long setOf(int[] scope, int[] all) {
            return Arrays.stream(scope)
                    .mapToLong(variable -> 1L << all[variable])
                    .reduce(0, (a, b) -> a | b);
        }

        private void addAny() {
            int[] scope = random.ints(0, count)
                    .distinct()
                    .limit(1 + random.nextInt(4))
                    .toArray();
            int kind = random.nextInt(9);
            if (kind == 0) {
                addAllDifferent(scope);
            } else if (kind <= 4) {
                int[] coefficients = random.ints(scope.length, 0, kind <= 2 ? 1 : kind == 3 ? 2 : 5)
                        .map(i -> List.of(1, -1, 2, -3, 10).get(i))
                        .toArray();
                int min = dot(coefficients, scope, planted) + random.nextInt(5) / 4;
                int max = min + (random.nextInt(4) == 0 ? 3 : 0);
                builder.sum("sum", coefficients, scope, min, max);
                predicates.add(all -> dot(coefficients, scope, all) >= min && dot(coefficients, scope, all) <= max);
            } else if (kind == 5) {
                builder.increasing("order", scope);
                predicates.add(all ->
                        IntStream.range(1, scope.length).allMatch(i -> all[scope[i - 1]] < all[scope[i]]));
            } else if (kind == 6) {
                List<int[]> tuples = Stream.generate(
                                () -> random.ints(scope.length, low, high + 1).toArray())
                        .limit(30)
                        .toList();
                builder.table("table", tuples, scope);
                predicates.add(all -> tuples.stream()
                        .anyMatch(tuple -> IntStream.range(0, scope.length).allMatch(i -> tuple[i] == all[scope[i]])));
            } else if (kind == 7) {
                long[] sets = random.longs(12)
                        .map(bits -> bits & Values.range(low, high))
                        .toArray();
                builder.oneOfSets("sets", sets, scope);
                predicates.add(all -> Long.bitCount(setOf(scope, all)) == scope.length
                        && Arrays.stream(sets).anyMatch(set -> set == setOf(scope, all)));
            } else {
                builder.require("hash", values -> Arrays.hashCode(values) % 3 != 0, scope);
                predicates.add(all -> Arrays.hashCode(Arrays.stream(scope)
                                        .map(variable -> all[variable])
                                        .toArray())
                                % 3
                        != 0);
            }
        }

        private void enumerate(int[] values, int next) {
            if (next == count) {
                if (predicates.stream().allMatch(predicate -> predicate.test(values))) {
                    solutions.add(
                            Arrays.stream(values).mapToObj(Integer::toString).collect(Collectors.joining(" ")));
                }
                return;
            }
            for (values[next] = low; values[next] <= high; values[next]++) {
                enumerate(values, next + 1);
            }
        }
    }

    @Test
    void everySearchListsTheSolutionsThatBruteForceFinds() {
        int solvable = 0;
        for (int seed = 0; seed < MODELS; seed++) {
            RandomModel random = new RandomModel(seed);
            String[] options = switch (seed % 8) {
                case 0 -> new String[] {"inference", "none", "variable-order", "first"};
                case 1 -> new String[] {"inference", "forward", "variable-order", "mrv", "value-order", "lcv"};
                case 2 -> new String[] {"value-order", "random"};
                default -> new String[0];
            };
            Solver solver = Models.solver(random.model, "csp", options).build();
            List<String> listed = new ArrayList<>();
            solver.count(random.model.problem(), seed, Long.MAX_VALUE, listed::addAll);
            assertThat(listed.stream().sorted().toList()).as("seed %d", seed).isEqualTo(List.copyOf(random.solutions));
            assertThat(solver.count(random.model.problem(), seed, Long.MAX_VALUE, null)
                            .solutions())
                    .as("seed %d", seed)
                    .isEqualTo(random.solutions.size());
            assertThat(solver.solve(random.model.problem(), seed).status())
                    .isEqualTo(random.solutions.isEmpty() ? Status.UNSOLVABLE : Status.SOLVED);
            solvable += random.solutions.isEmpty() ? 0 : 1;
        }
        assertThat(solvable).isBetween(MODELS / 3, MODELS * 14 / 15);
    }

    @Test
    void anExplanationEndsWithTheValuesThatAllSolutionsShare() {
        for (int seed = 0; seed < MODELS / 5; seed++) {
            RandomModel random = new RandomModel(seed);
            Models.solver(random.model, "csp").build().withBudget("test", budget -> {
                Explainer explainer = random.model.problem().views().open(Explainer.class, budget);
                assertThat(explainer.begin(List.of()).isPresent()).isEqualTo(random.solutions.isEmpty());
                if (!random.solutions.isEmpty()) {
                    assertThat(Stream.generate(explainer::next)
                                    .takeWhile(Optional::isPresent)
                                    .count())
                            .isLessThan(40);
                    String shared = IntStream.range(0, random.count)
                            .mapToObj(variable -> random.solutions.stream()
                                    .map(solution -> solution.split(" ", 0)[variable])
                                    .distinct()
                                    .toList())
                            .map(values -> values.size() == 1 ? values.get(0) : "_")
                            .collect(Collectors.joining(" "));
                    assertThat(explainer.position().text()).isEqualTo(shared);
                }
                return explainer;
            });
        }
    }

    @Test
    void theLandscapeAgreesWithTheReferee() {
        for (int seed = 0; seed < 40; seed++) {
            PuzzleCheck.of(Models.puzzle(new RandomModel(seed).model)).run().assertPassed();
        }
    }
}
