package unpuzzle.cube;

import java.util.List;

/** The cube as it is seen: a letter for each sticker, face by face. Immutable. */
final class Stickers {
    /** The usual colours, by face. */
    static final String COLOURS = "WRGYOB";

    static final String FACE_LETTERS = "URFDLB";
    static final Stickers SOLVED = new Stickers("WWWWRRRRGGGGYYYYOOOOBBBB");

    private final char[] letters;

    Stickers(String letters) {
        this(letters.toCharArray());
    }

    private Stickers(char[] letters) {
        this.letters = letters;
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

    String letters() {
        return new String(letters);
    }

    Stickers after(Turn turn) {
        return after(List.of(turn));
    }

    Stickers after(List<Turn> turns) {
        char[] turned = letters.clone();
        for (int i = 0; i < turns.size(); i++) {
            Geometry.turn(turned, turns.get(i));
        }
        return new Stickers(turned);
    }

    boolean isSolved() {
        for (int first = 0; first < Geometry.STICKERS; first += Geometry.FACE_STICKERS) {
            char colour = at(first);
            if (at(first + 1) != colour || at(first + 2) != colour || at(first + 3) != colour) {
                return false;
            }
        }
        return true;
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
        for (int first = 0; first < Geometry.STICKERS; first += Geometry.FACE_STICKERS) {
            faces.append(first == 0 ? "" : " ").append(letters, first, Geometry.FACE_STICKERS);
        }
        return faces.toString();
    }
}
