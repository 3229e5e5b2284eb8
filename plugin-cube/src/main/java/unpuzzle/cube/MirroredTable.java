package unpuzzle.cube;

import java.util.Arrays;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.table.Abstraction;
import unpuzzle.engine.table.DistanceTable;

/**
 * The turns that solve two coordinates of the 3x3x3, at an eighth of the size. Mirroring the cube in any of its three
 * planes keeps such a distance, so only the mirror image with the least first coordinate is stored. The point is not
 * memory but the cache, in which a search then stays.
 */
final class MirroredTable {
    private static final int IMAGES = 8;

    /** A coordinate's values, sorted into classes of mirror images. An image is a bit for each plane. */
    static final class Classes {
        final MoveTable moves;
        /** By value and image. */
        private final char[] images;
        /** By value: its class times 8, plus the image that is the class's least member. */
        private final char[] classes;

        private final int[] leastMembers;

        Classes(Coordinate coordinate) {
            moves = new MoveTable(coordinate, MoveTable.ALL_MOVES);
            images = new char[coordinate.count * IMAGES];
            classes = new char[coordinate.count];
            for (int value = 0; value < coordinate.count; value++) {
                mirror(value);
            }
            int[] members = new int[coordinate.count];
            int count = 0;
            for (int value = 0; value < coordinate.count; value++) {
                int least = 0;
                for (int image = 1; image < IMAGES; image++) {
                    int plane = Integer.lowestOneBit(image);
                    images[value * IMAGES + image] = images[images[value * IMAGES + image - plane] * IMAGES + plane];
                    least = images[value * IMAGES + image] < images[value * IMAGES + least] ? image : least;
                }
                members[count] = value;
                classes[value] =
                        (char) (least == 0 ? count++ * IMAGES : classes[images[value * IMAGES + least]] + least);
            }
            leastMembers = Arrays.copyOf(members, count);
        }

        /** In each plane alone. Mirroring twice changes nothing, so half are known already. */
        private void mirror(int value) {
            images[value * IMAGES] = (char) value;
            for (int plane = 0; plane < 3; plane++) {
                if (images[value * IMAGES + (1 << plane)] == 0) {
                    Pieces cube = new Pieces();
                    moves.coordinate.set(cube, value);
                    int image = moves.coordinate.of(Pieces.of(cube.stickers().mirrored(plane)));
                    images[value * IMAGES + (1 << plane)] = (char) image;
                    images[image * IMAGES + (1 << plane)] = (char) value;
                }
            }
        }
    }

    private final char[] classes;
    private final char[] images;
    private final int count;
    private final DistanceTable table;

    MirroredTable(Classes first, Classes second, Metric metric, Budget budget) {
        classes = first.classes;
        images = second.images;
        count = second.moves.coordinate.count;
        String name = "cube 3x3x3 " + Option.word(metric) + " mirrored " + first.moves.coordinate.name + " and "
                + second.moves.coordinate.name;
        table = budget.table(name, () -> new Graph(first, second, metric));
    }

    int distance(int first, int second) {
        int known = classes[first];
        return table.distance((known >> 3) * count + images[second * IMAGES + (known & 7)]);
    }

    private static final class Graph implements Abstraction {
        private final Classes first;
        private final Classes second;
        private final int[] moves;

        Graph(Classes first, Classes second, Metric metric) {
            this.first = first;
            this.second = second;
            moves = Arrays.stream(MoveTable.ALL_MOVES)
                    .filter(move -> metric.cost(Pieces.turn(move)) == 1)
                    .toArray();
        }

        @Override
        public long size() {
            return (long) first.leastMembers.length * second.classes.length;
        }

        @Override
        public long[] goals() {
            return new long[] {0};
        }

        @Override
        public int maxNeighbours() {
            return moves.length * IMAGES;
        }

        /** A value that is its own mirror image gives a cube several entries, and all of them are neighbours. */
        @Override
        public int neighbours(long state, long[] out) {
            int count = second.classes.length;
            int firstRow = first.leastMembers[(int) state / count] * Pieces.MOVES;
            int secondRow = (int) state % count * Pieces.MOVES;
            int found = 0;
            for (int move : moves) {
                int value = first.moves.after[firstRow + move];
                int other = second.moves.after[secondRow + move];
                int number = first.classes[value] >> 3;
                for (int image = 0; image < IMAGES; image++) {
                    if (first.images[value * IMAGES + image] == first.leastMembers[number]) {
                        out[found++] = (long) number * count + second.images[other * IMAGES + image];
                    }
                }
            }
            return found;
        }
    }
}
