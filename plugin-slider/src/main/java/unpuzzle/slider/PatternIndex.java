package unpuzzle.slider;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import unpuzzle.engine.table.Abstraction;
import unpuzzle.engine.table.Arrangements;

/**
 * Numbers the states of a pattern: where so many tiles stand, and which of the regions that they leave holds the blank.
 * Knowing the region keeps a table consistent, and makes every step of its search a move of one of its own tiles.
 *
 * <p>A state is a cohort and an order. The cohort is the set of cells, as bits, with the region; the order says which
 * tile is in the first of those cells, which in the second, and so on. All states of a cohort lead to the same few
 * others, so a build works within the cache. Immutable.
 */
final class PatternIndex {
    private static final Map<List<Integer>, PatternIndex> KNOWN = new ConcurrentHashMap<>();

    final int tiles;
    final int orderCount;

    private final Cells cells;
    private final int cellCount;
    private final Arrangements orders;

    /** Sets are numbered in rising order, which is the sum of a look-up for each half of the bits. */
    private final int lowBits;

    private final int[] byLowHalf;
    private final int[] byHighHalf;

    /** By set: its first cohort. By set and the blank's cell: how many after that. */
    private final int[] firstCohorts;

    private final byte[] regionNumbers;

    /** By cohort: its set, and its region. */
    private final int[] sets;

    private final int[] regions;

    /** By the place that a tile leaves in the order, the place that it takes, and the order. */
    private final char[] reorderings;

    private PatternIndex(Cells cells, int tiles) {
        this.cells = cells;
        this.tiles = tiles;
        cellCount = cells.count();
        orders = Arrangements.ofDistinct(tiles);
        orderCount = (int) orders.count();
        reorderings = new char[tiles * tiles * orderCount];
        tabulateReorderings();

        lowBits = cellCount / 2;
        byLowHalf = new int[1 << lowBits];
        byHighHalf = new int[1 << (cellCount - lowBits)];
        int[] lowHalvesBySize = new int[Integer.SIZE];
        for (int low = 0; low < byLowHalf.length; low++) {
            byLowHalf[low] = lowHalvesBySize[Integer.bitCount(low)]++;
        }
        int setCount = 0;
        for (int high = 0; high < byHighHalf.length; high++) {
            byHighHalf[high] = setCount;
            setCount += Integer.bitCount(high) > tiles ? 0 : lowHalvesBySize[tiles - Integer.bitCount(high)];
        }

        firstCohorts = new int[setCount];
        regionNumbers = new byte[setCount * cellCount];
        int[] setList = new int[2 * setCount];
        int[] regionList = new int[setList.length];
        int cohort = 0;
        for (int number = 0, set = (1 << tiles) - 1; number < setCount; number++, set = nextSet(set)) {
            if (cohort + cellCount > setList.length) {
                setList = Arrays.copyOf(setList, 2 * cohort + cellCount);
                regionList = Arrays.copyOf(regionList, setList.length);
            }
            firstCohorts[number] = cohort;
            int found = findRegions(number, set, regionList, cohort);
            Arrays.fill(setList, cohort, cohort + found, set);
            cohort += found;
        }
        sets = Arrays.copyOf(setList, cohort);
        regions = Arrays.copyOf(regionList, cohort);
    }

    /** Writes the regions that a set leaves, and returns how many there are. */
    private int findRegions(int number, int set, int[] out, int at) {
        int found = 0;
        for (int free = cells.all() & ~set; free != 0; found++) {
            int region = cells.flood(Integer.lowestOneBit(free), free);
            free ^= region;
            out[at + found] = region;
            for (int rest = region; rest != 0; rest &= rest - 1) {
                regionNumbers[number * cellCount + Integer.numberOfTrailingZeros(rest)] = (byte) found;
            }
        }
        return found;
    }

    static PatternIndex of(Cells cells, int tiles) {
        return KNOWN.computeIfAbsent(
                List.of(cells.rows(), cells.columns(), tiles), key -> new PatternIndex(cells, tiles));
    }

    /** The next greater number with as many bits. */
    private static int nextSet(int set) {
        int carried = set + Integer.lowestOneBit(set);
        return carried | (set ^ carried) >>> 2 >>> Integer.numberOfTrailingZeros(set);
    }

    /** Only swaps of neighbours are ranked; longer ways are made of those. */
    private void tabulateReorderings() {
        int[] order = new int[tiles];
        for (int number = 0; number < orderCount; number++) {
            orders.unrank(number, order);
            for (int place = 0; place < tiles; place++) {
                reorderings[row(place, place) + number] = (char) number;
                if (place > 0) {
                    swap(order, place);
                    char swapped = (char) orders.rank(order);
                    reorderings[row(place - 1, place) + number] = swapped;
                    reorderings[row(place, place - 1) + number] = swapped;
                    swap(order, place);
                }
            }
        }
        for (int apart = 2; apart < tiles; apart++) {
            for (int low = 0, high = apart; high < tiles; low++, high++) {
                for (int number = 0; number < orderCount; number++) {
                    char after = reorderings[row(high - 1, high) + reorderings[row(low, high - 1) + number]];
                    reorderings[row(low, high) + number] = after;
                    reorderings[row(high, low) + after] = (char) number;
                }
            }
        }
    }

    private static void swap(int[] order, int place) {
        int tile = order[place];
        order[place] = order[place - 1];
        order[place - 1] = tile;
    }

    private int row(int left, int taken) {
        return (left * tiles + taken) * orderCount;
    }

    /** The row of reorderings for a tile of this set that goes from one cell to another. */
    private int rowFor(int set, int from, int to) {
        return row(Integer.bitCount(set & ((1 << from) - 1)), Integer.bitCount((set ^ 1 << from) & ((1 << to) - 1)));
    }

    int order(int[] tilesInOrder) {
        return (int) orders.rank(tilesInOrder);
    }

    int orderAfter(int order, int set, int from, int to) {
        return reorderings[rowFor(set, from, to) + order];
    }

    /** The state of these cells and this blank with the order 0. Add the order to it. */
    int firstState(int set, int blank) {
        int number = byHighHalf[set >>> lowBits] + byLowHalf[set & ((1 << lowBits) - 1)];
        return (firstCohorts[number] + regionNumbers[number * cellCount + blank]) * orderCount;
    }

    /** The graph whose goal is the tiles in order in these cells. */
    Abstraction towards(int homes, int blank) {
        return new Graph(firstState(homes, blank));
    }

    private final class Graph implements Abstraction {
        private final long goal;

        /** The moves of the cohort that was last asked about: the first state after each, and its row. */
        private final int[] firstStates = new int[4 * tiles];

        private final int[] rows = new int[4 * tiles];
        private int moves;
        private long first = -orderCount;

        Graph(long goal) {
            this.goal = goal;
        }

        @Override
        public long size() {
            return (long) sets.length * orderCount;
        }

        @Override
        public long[] goals() {
            return new long[] {goal};
        }

        @Override
        public int maxNeighbours() {
            return rows.length;
        }

        @Override
        public int neighbours(long state, long[] out) {
            if (state < first || state >= first + orderCount) {
                listMoves((int) (state / orderCount));
            }
            int order = (int) (state - first);
            for (int move = 0; move < moves; move++) {
                out[move] = (long) firstStates[move] + reorderings[rows[move] + order];
            }
            return moves;
        }

        private void listMoves(int cohort) {
            int set = sets[cohort];
            first = (long) cohort * orderCount;
            moves = 0;
            for (int rest = set; rest != 0; rest &= rest - 1) {
                int from = Integer.numberOfTrailingZeros(rest);
                for (int open = cells.around(1 << from) & regions[cohort]; open != 0; open &= open - 1) {
                    int to = Integer.numberOfTrailingZeros(open);
                    firstStates[moves] = firstState(set ^ 1 << from ^ 1 << to, from);
                    rows[moves++] = rowFor(set, from, to);
                }
            }
        }
    }
}
