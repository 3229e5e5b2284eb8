package unpuzzle.cube;

import java.util.StringJoiner;

/** The cube as it is seen: a letter for each sticker, face by face. */
record Stickers(String letters) {
    /** The usual colours, by face. */
    static final String COLOURS = "WRGYOB";

    static final String FACE_LETTERS = "URFDLB";
    static final Stickers SOLVED = new Stickers("WWWWRRRRGGGGYYYYOOOOBBBB");

    char at(int sticker) {
        return letters.charAt(sticker);
    }

    Stickers after(Turn turn) {
        int[] sources = Geometry.sources(turn);
        char[] turned = new char[sources.length];
        for (int i = 0; i < turned.length; i++) {
            turned[i] = at(sources[i]);
        }
        return new Stickers(new String(turned));
    }

    boolean isSolved() {
        for (int sticker = 0; sticker < Geometry.STICKERS; sticker++) {
            if (at(sticker) != at(sticker - sticker % Geometry.FACE_STICKERS)) {
                return false;
            }
        }
        return true;
    }

    /** With each letter replaced by the one that stands in its place in {@code to}. */
    Stickers recoloured(String from, String to) {
        StringBuilder recoloured = new StringBuilder();
        for (int sticker = 0; sticker < Geometry.STICKERS; sticker++) {
            recoloured.append(to.charAt(from.indexOf(at(sticker))));
        }
        return new Stickers(recoloured.toString());
    }

    String text() {
        StringJoiner faces = new StringJoiner(" ");
        for (int first = 0; first < Geometry.STICKERS; first += Geometry.FACE_STICKERS) {
            faces.add(letters.substring(first, first + Geometry.FACE_STICKERS));
        }
        return faces.toString();
    }
}
