package unpuzzle.queens;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import unpuzzle.engine.plugin.Budget;

/** A set of numbers to draw from at random, which drops those that have stopped qualifying as it meets them. */
final class Bag {
    private final Budget budget;
    private final BitSet present = new BitSet();
    private int[] numbers = new int[0];
    private int size;

    Bag(Budget budget) {
        this.budget = budget;
    }

    void add(int number) {
        if (present.get(number)) {
            return;
        }
        if (size == numbers.length) {
            budget.reserve((long) Integer.BYTES * (size + 16));
            numbers = Arrays.copyOf(numbers, 2 * size + 16);
        }
        present.set(number);
        numbers[size++] = number;
    }

    void clear() {
        present.clear();
        size = 0;
    }

    /** One that qualifies, which stays in the bag; or -1. */
    int draw(IntPredicate qualifies, RandomGenerator random) {
        while (size > 0) {
            int index = random.nextInt(size);
            int number = numbers[index];
            if (qualifies.test(number)) {
                return number;
            }
            present.clear(number);
            numbers[index] = numbers[--size];
        }
        return -1;
    }
}
