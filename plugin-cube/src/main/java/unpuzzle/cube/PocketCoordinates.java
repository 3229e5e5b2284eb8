package unpuzzle.cube;

/**
 * The seven moving corners as two numbers, their arrangement and their twists, with tables of what U, R and F do to
 * each. A table's row has a column for each face and amount.
 */
final class PocketCoordinates {
    static final int ARRANGEMENTS = 5040;

    /** The twists add up to whole turns, so six corners fix the seventh's. */
    static final int TWISTS = 729;

    static final int COLUMNS = 9;

    static final short[] ARRANGEMENT_AFTER = new short[ARRANGEMENTS * COLUMNS];
    static final short[] TWIST_AFTER = new short[TWISTS * COLUMNS];

    /** What each number stands for, with four bits a place. */
    static final int[] PIECES = new int[ARRANGEMENTS];

    static final int[] PIECE_TWISTS = new int[TWISTS];

    static {
        listArrangements(0, 0, 0, 0);
        for (int twist = 0; twist < TWISTS; twist++) {
            int sum = 0;
            for (int place = 0, rest = twist; place < Corners.MOVING - 1; place++, rest /= 3) {
                PIECE_TWISTS[twist] |= (rest % 3) << (4 * place);
                sum += rest % 3;
            }
            PIECE_TWISTS[twist] |= Math.floorMod(-sum, 3) << (4 * (Corners.MOVING - 1));
        }
        for (Face face : Face.ALL.subList(0, 3)) {
            tabulate(face);
        }
    }

    private PocketCoordinates() {}

    static int column(Face face, int quarters) {
        return face.index() * 3 + quarters - 1;
    }

    static int digit(int packed, int place) {
        return (packed >> (4 * place)) & 15;
    }

    /** Lists in lexicographic order, which is that of {@link #arrangement}, and returns the next number. */
    private static int listArrangements(int number, int place, int used, int packed) {
        if (place == Corners.MOVING) {
            PIECES[number] = packed;
            return number + 1;
        }
        int next = number;
        for (int free = ~used & ((1 << Corners.MOVING) - 1); free != 0; free &= free - 1) {
            int piece = Integer.numberOfTrailingZeros(free);
            next = listArrangements(next, place + 1, used | 1 << piece, packed | piece << (4 * place));
        }
        return next;
    }

    static int arrangement(int[] pieces) {
        int number = 0;
        int used = 0;
        for (int place = 0; place < Corners.MOVING; place++) {
            int bit = 1 << pieces[place];
            number = number * (Corners.MOVING - place) + Integer.bitCount(~used & (bit - 1));
            used |= bit;
        }
        return number;
    }

    static int twist(int[] twists) {
        int number = 0;
        for (int place = Corners.MOVING - 2; place >= 0; place--) {
            number = number * 3 + twists[place];
        }
        return number;
    }

    private static void tabulate(Face face) {
        Corners effect = Corners.effectOf(Turn.of(face, 1));
        int column = column(face, 1);
        int[] turned = new int[Corners.MOVING];
        for (int number = 0; number < ARRANGEMENTS; number++) {
            ARRANGEMENT_AFTER[number * COLUMNS + column] = (short) arrangement(gather(PIECES[number], effect, turned));
        }
        for (int number = 0; number < TWISTS; number++) {
            gather(PIECE_TWISTS[number], effect, turned);
            for (int place = 0; place < turned.length; place++) {
                turned[place] = (turned[place] + effect.twists[place]) % 3;
            }
            TWIST_AFTER[number * COLUMNS + column] = (short) twist(turned);
        }
        repeatQuarterTurn(ARRANGEMENT_AFTER, column);
        repeatQuarterTurn(TWIST_AFTER, column);
    }

    private static int[] gather(int packed, Corners effect, int[] out) {
        for (int place = 0; place < out.length; place++) {
            out[place] = digit(packed, effect.pieces[place]);
        }
        return out;
    }

    private static void repeatQuarterTurn(short[] table, int column) {
        for (int at = column; at < table.length; at += COLUMNS) {
            table[at + 1] = table[table[at] * COLUMNS + column];
            table[at + 2] = table[table[at + 1] * COLUMNS + column];
        }
    }
}
