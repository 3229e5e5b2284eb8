package unpuzzle.cube;

import java.util.Arrays;

/** Where the stickers are in space, and so where turns take them. Nothing here is a typed-in permutation. */
final class Geometry {
    static final int SIZE = 2;
    static final int FACE_STICKERS = SIZE * SIZE;
    static final int STICKERS = 6 * FACE_STICKERS;

    /**
     * For each face: its outward normal, then the directions of right and down on the net. x is right, y up, z front.
     */
    private static final int[][][] FRAMES = {
        {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
        {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
        {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
        {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
        {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
        {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}
    };

    private static final int[][] CENTRES = centres();

    /** By face, whole cube or not, and quarters. */
    private static final int[][][][] SOURCES = new int[6][2][4][];

    /** The same turns as rings of four stickers, each followed by the four that they get their letters from. */
    private static final int[][][][] RINGS = new int[6][2][4][];

    static {
        for (int face = 0; face < 6; face++) {
            for (int whole = 0; whole < 2; whole++) {
                int[][] byQuarters = SOURCES[face][whole];
                byQuarters[1] = quarterTurn(FRAMES[face][0], whole == 1);
                byQuarters[2] = permute(byQuarters[1], byQuarters[1]);
                byQuarters[3] = permute(byQuarters[2], byQuarters[1]);
                for (int quarters = 1; quarters < 4; quarters++) {
                    RINGS[face][whole][quarters] = rings(byQuarters[1], byQuarters[quarters]);
                }
            }
        }
    }

    private static int[] rings(int[] quarterTurn, int[] sources) {
        int[] rings = new int[2 * STICKERS];
        boolean[] listed = new boolean[STICKERS];
        int length = 0;
        for (int first = 0; first < STICKERS; first++) {
            if (!listed[first] && quarterTurn[first] != first) {
                for (int i = 0, sticker = first; i < 4; i++, sticker = quarterTurn[sticker]) {
                    listed[sticker] = true;
                    rings[length + i] = sticker;
                    rings[length + 4 + i] = sources[sticker];
                }
                length += 8;
            }
        }
        return Arrays.copyOf(rings, length);
    }

    /** Makes a turn in place. */
    static void turn(char[] stickers, Turn turn) {
        int[] rings = RINGS[turn.face().index()][turn.wholeCube() ? 1 : 0][turn.quarters()];
        for (int at = 0; at != rings.length; at += 8) {
            char first = stickers[rings[at + 4]];
            char second = stickers[rings[at + 5]];
            char third = stickers[rings[at + 6]];
            stickers[rings[at + 3]] = stickers[rings[at + 7]];
            stickers[rings[at]] = first;
            stickers[rings[at + 1]] = second;
            stickers[rings[at + 2]] = third;
        }
    }

    private Geometry() {}

    /** For each sticker's place, the place that a turn brings its new sticker from. Not to be changed. */
    static int[] sources(Turn turn) {
        return SOURCES[turn.face().index()][turn.wholeCube() ? 1 : 0][turn.quarters()];
    }

    static int[] permute(int[] values, int[] sources) {
        int[] result = new int[values.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = values[sources[i]];
        }
        return result;
    }

    /** The sticker on the first face, at the corner that it shares with the other two. */
    static int cornerSticker(Face face, Face second, Face third) {
        int[] centre = new int[3];
        for (int k = 0; k < 3; k++) {
            centre[k] = SIZE * FRAMES[face.index()][0][k]
                    + (SIZE - 1) * (FRAMES[second.index()][0][k] + FRAMES[third.index()][0][k]);
        }
        return stickerAt(centre);
    }

    /** In units of half a sticker, so that all coordinates are whole. */
    private static int[][] centres() {
        int[][] centres = new int[STICKERS][3];
        for (int sticker = 0; sticker < STICKERS; sticker++) {
            int[][] frame = FRAMES[sticker / FACE_STICKERS];
            int right = 2 * (sticker % SIZE) + 1 - SIZE;
            int down = 2 * (sticker % FACE_STICKERS / SIZE) + 1 - SIZE;
            for (int k = 0; k < 3; k++) {
                centres[sticker][k] = SIZE * frame[0][k] + right * frame[1][k] + down * frame[2][k];
            }
        }
        return centres;
    }

    private static int[] quarterTurn(int[] axis, boolean wholeCube) {
        int[] sources = new int[STICKERS];
        for (int sticker = 0; sticker < STICKERS; sticker++) {
            int[] centre = CENTRES[sticker];
            int height = centre[0] * axis[0] + centre[1] * axis[1] + centre[2] * axis[2];
            // A sticker comes from a quarter turn anticlockwise: the cross product, plus the part along the axis.
            int[] source = new int[3];
            for (int k = 0; k < 3; k++) {
                int next = (k + 1) % 3;
                int last = (k + 2) % 3;
                source[k] = axis[next] * centre[last] - axis[last] * centre[next] + height * axis[k];
            }
            sources[sticker] = wholeCube || height >= SIZE - 1 ? stickerAt(source) : sticker;
        }
        return sources;
    }

    private static int stickerAt(int[] centre) {
        int sticker = 0;
        while (!Arrays.equals(CENTRES[sticker], centre)) {
            sticker++;
        }
        return sticker;
    }
}
