package unpuzzle.cube;

import java.util.List;

/** The cube as it is seen: a letter for each sticker, face by face. Immutable. */
final class Stickers {
    /** The usual colours, by face. */
    static final String COLOURS = "WRGYOB";

    static final String FACE_LETTERS = "URFDLB";
    private static final Stickers SOLVED_POCKET = new Stickers("WWWWRRRRGGGGYYYYOOOOBBBB");
    private static final Stickers SOLVED_FULL = new Stickers("WWWWWWWWWRRRRRRRRRGGGGGGGGGYYYYYYYYYOOOOOOOOOBBBBBBBBB");

    private final char[] letters;

    Stickers(String letters) {
        this(letters.toCharArray());
    }

    private Stickers(char[] letters) {
        this.letters = letters;
    }

    static Stickers solved(int size) {
        return size == 2 ? SOLVED_POCKET : SOLVED_FULL;
    }

    /** A cube whose stickers all differ. */
    static Stickers numbered(int size) {
        char[] numbers = new char[6 * size * size];
        for (char sticker = 0; sticker < numbers.length; sticker++) {
            numbers[sticker] = sticker;
        }
        return new Stickers(numbers);
    }

    /** The pieces along an edge. */
    int size() {
        return letters.length == 24 ? 2 : 3;
    }

    /** Its six letters as white, red, green, yellow, orange and blue. Unusual ones take the colours that are left. */
    String inUsualOrder() {
        String all = letters();
        char[] order = (all.indexOf('U') >= 0 ? FACE_LETTERS : COLOURS).toCharArray();
        for (int colour = 0; colour < order.length; colour++) {
            for (int sticker = 0; all.indexOf(order[colour]) < 0; sticker++) {
                order[colour] = new String(order).indexOf(at(sticker)) < 0 ? at(sticker) : order[colour];
            }
        }
        return new String(order);
    }

    char at(int sticker) {
        return letters[sticker];
    }

    String at(int[] stickers) {
        char[] some = new char[stickers.length];
        for (int i = 0; i < some.length; i++) {
            some[i] = letters[stickers[i]];
        }
        return new String(some);
    }

    Geometry geometry() {
        return Geometry.of(size());
    }

    /** The 3x3x3's, in face order. */
    String centres() {
        return at(new int[] {4, 13, 22, 31, 40, 49});
    }

    /** With these pieces in the first of these places, each turned by so many sides. */
    Stickers rearranged(int[][] places, int[] pieces, int[] turns) {
        char[] moved = letters.clone();
        for (int place = 0; place < pieces.length; place++) {
            for (int side = 0; side < places[place].length; side++) {
                moved[places[place][(side + turns[place]) % places[place].length]] =
                        letters[places[pieces[place]][side]];
            }
        }
        return new Stickers(moved);
    }

    String letters() {
        return new String(letters);
    }

    Stickers after(Turn turn) {
        return after(List.of(turn));
    }

    Stickers after(List<Turn> turns) {
        char[] turned = letters.clone();
        Geometry geometry = geometry();
        for (int i = 0; i < turns.size(); i++) {
            geometry.turn(turned, turns.get(i));
        }
        return new Stickers(turned);
    }

    Stickers mirrored(int axis) {
        char[] image = new char[letters.length];
        for (int sticker = 0; sticker < image.length; sticker++) {
            image[sticker] = letters[geometry().mirrorImage(sticker, axis)];
        }
        return new Stickers(image);
    }

    boolean isSolved() {
        int area = letters.length / 6;
        int differences = 0;
        for (int first = 0; first < letters.length; first += area) {
            for (int sticker = first + 1; sticker < first + area; sticker++) {
                differences |= letters[sticker] ^ letters[first];
            }
        }
        return differences == 0;
    }

    /** With each letter replaced by the one that stands in its place in {@code to}. */
    Stickers recoloured(String from, String to) {
        char[] recoloured = new char[letters.length];
        for (int sticker = 0; sticker < recoloured.length; sticker++) {
            recoloured[sticker] = to.charAt(from.indexOf(at(sticker)));
        }
        return new Stickers(recoloured);
    }

    String text() {
        StringBuilder faces = new StringBuilder();
        for (int first = 0; first < letters.length; first += letters.length / 6) {
            faces.append(first == 0 ? "" : " ").append(letters, first, letters.length / 6);
        }
        return faces.toString();
    }
}
