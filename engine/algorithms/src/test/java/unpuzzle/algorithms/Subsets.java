package unpuzzle.algorithms;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import unpuzzle.engine.placement.ExactCover;
import unpuzzle.engine.placement.Filling;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Views;

/**
 * A small exact cover, which is also a landscape: a variable is an option, taken (1) or not (0), and the penalty counts
 * the items covered wrongly. It is small enough to try every subset.
 */
final class Subsets implements Problem, ExactCover {
    private final int primary;
    private final int secondary;
    private final int[][] options;

    Subsets(long seed) {
        Random random = new Random(seed);
        primary = 1 + random.nextInt(5);
        secondary = random.nextInt(3);
        options = new int[random.nextInt(11)][];
        Arrays.setAll(
                options,
                option -> IntStream.concat(
                                IntStream.of(random.nextInt(primary)),
                                random.ints(random.nextInt(3), 0, primary + secondary))
                        .distinct()
                        .toArray());
    }

    long penalty(int[] taken) {
        int[] covers = new int[primary + secondary];
        for (int option = 0; option < options.length; option++) {
            for (int item : options[option]) {
                covers[item] += taken[option];
            }
        }
        return IntStream.range(0, covers.length)
                .map(item -> item < primary ? Math.abs(covers[item] - 1) : Math.max(0, covers[item] - 1))
                .sum();
    }

    Set<String> solutions() {
        return IntStream.range(0, 1 << options.length)
                .mapToObj(subset -> IntStream.range(0, options.length)
                        .map(option -> (subset >> option) & 1)
                        .toArray())
                .filter(taken -> penalty(taken) == 0)
                .map(Arrays::toString)
                .collect(Collectors.toSet());
    }

    @Override
    public Replay replay() {
        return new Choice();
    }

    @Override
    public Views views() {
        return Views.of(ExactCover.class, budget -> this).and(Landscape.class, budget -> new Choice());
    }

    @Override
    public int primaryItems() {
        return primary;
    }

    @Override
    public int secondaryItems() {
        return secondary;
    }

    @Override
    public int options() {
        return options.length;
    }

    @Override
    public int[] items(int option) {
        return options[option];
    }

    @Override
    public int[] state(int[] chosen, int count) {
        int[] taken = new int[options.length];
        Arrays.stream(chosen, 0, count).forEach(option -> taken[option] = 1);
        return taken;
    }

    private final class Choice implements Filling, Landscape {
        private int[] taken = new int[options.length];

        @Override
        public long play(String step) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean isSolved() {
            return penalty() == 0;
        }

        @Override
        public String text() {
            return Arrays.toString(taken);
        }

        @Override
        public void fill(int[] state) {
            taken = state;
        }

        @Override
        public void fill(RandomGenerator random) {
            Arrays.setAll(taken, option -> random.nextInt(2));
        }

        @Override
        public boolean isFull() {
            return true;
        }

        @Override
        public long penalty() {
            return Subsets.this.penalty(taken);
        }

        @Override
        public String fault() {
            return "not a cover";
        }

        @Override
        public int variables() {
            return taken.length;
        }

        @Override
        public void clear() {}

        @Override
        public int value(int option) {
            return taken[option];
        }

        @Override
        public int choices(int option) {
            return 2;
        }

        @Override
        public int choice(int option, int index) {
            return index;
        }

        @Override
        public long delta(int option, int value) {
            int[] after = taken.clone();
            after[option] = value;
            return Subsets.this.penalty(after) - penalty();
        }

        @Override
        public void commit(int option, int value) {
            taken[option] = value;
        }

        @Override
        public int conflicted(RandomGenerator random) {
            return taken.length == 0 ? -1 : random.nextInt(taken.length);
        }
    }
}
