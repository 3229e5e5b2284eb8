package unpuzzle.cube;

import java.util.List;

/**
 * The cube as pieces: which corner is in each place, and how it is twisted. Pieces are named relative to the one at
 * down-left-back, which so is always right. That makes the 24 ways to hold a solved cube a single state.
 */
final class Corners {
    /** The corners that move; the eighth is the one held still. */
    static final int MOVING = 7;

    /** Each place's faces, clockwise from its up or down face. */
    static final List<String> NAMES = List.of("URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DRB", "DBL");

    private static final int[][] STICKERS = new int[NAMES.size()][3];

    static {
        for (int place = 0; place < STICKERS.length; place++) {
            for (int side = 0; side < 3; side++) {
                STICKERS[place][side] =
                        Geometry.cornerSticker(face(place, side), face(place, side + 1), face(place, side + 2));
            }
        }
    }

    /** The piece in each place; -1 for colours that no piece has. */
    final int[] pieces = new int[NAMES.size()];

    /** How many sides clockwise from the place's up or down face the piece's own up or down sticker is. */
    final int[] twists = new int[NAMES.size()];

    /** Reads the pieces of a cube whose faces are to get these colours, in face order. */
    Corners(Stickers stickers, String scheme) {
        Stickers faces = stickers.recoloured(scheme, Stickers.FACE_LETTERS);
        for (int place = 0; place < pieces.length; place++) {
            String seen = colours(faces, place);
            pieces[place] = -1;
            for (int twist = 0; twist < 3 && pieces[place] < 0; twist++) {
                pieces[place] = NAMES.indexOf(seen.substring(twist) + seen.substring(0, twist));
                twists[place] = twist;
            }
        }
    }

    /**
     * What a turn of U, R or F does: each place gets the piece from {@code pieces}, twisted further by {@code twists}.
     */
    static Corners effectOf(Turn turn) {
        return new Corners(Stickers.SOLVED.after(turn), Stickers.COLOURS);
    }

    /** The three stickers in a place, clockwise. */
    static String colours(Stickers stickers, int place) {
        return new String(new char[] {
            stickers.at(STICKERS[place][0]), stickers.at(STICKERS[place][1]), stickers.at(STICKERS[place][2])
        });
    }

    private static Face face(int place, int side) {
        return Face.ALL.get(Stickers.FACE_LETTERS.indexOf(NAMES.get(place).charAt(side % 3)));
    }
}
