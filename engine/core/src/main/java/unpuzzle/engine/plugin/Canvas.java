package unpuzzle.engine.plugin;

import unpuzzle.engine.text.Palette;

/**
 * What a position is drawn on, for pictures and the playground. The origin is at the top left, y grows downwards, and a
 * unit is about a cell. Later shapes cover earlier ones. The paper is white, and colours are {@code 0xRRGGBB};
 * {@link Palette#colour} has some that colour-blind readers can tell apart.
 *
 * <p>A drawing that is too large ends with an exception, which should be let pass.
 */
public interface Canvas {
    /** The colour of text and lines. */
    int INK = 0x1C2128;
    /** The colour of what breaks a rule. */
    int CONFLICT = 0xD55E00;

    /** Call this first. What lies outside is cut off. */
    void size(double width, double height);

    /** A filled rectangle, with corners of this radius. */
    void rectangle(double x, double y, double width, double height, double radius, int rgb);

    /** A filled polygon, from the x and y of its corners by turns. */
    void polygon(int rgb, double... corners);

    /** One line of text, centred on a point. */
    void label(double x, double y, double height, String text, int rgb);

    /**
     * The canvas of something that moves, with its origin at this point. A piece glides from where the piece of that
     * name was in the position before, and can be dragged. Finish it before drawing anything else.
     */
    Canvas piece(String name, double x, double y);

    /** A straight line. */
    default void line(double fromX, double fromY, double toX, double toY, double width, int rgb) {
        double scale = width / 2 / Math.max(1e-9, Math.hypot(toX - fromX, toY - fromY));
        double x = (toY - fromY) * scale;
        double y = (fromX - toX) * scale;
        polygon(rgb, fromX + x, fromY + y, toX + x, toY + y, toX - x, toY - y, fromX - x, fromY - y);
    }

    /** A square tile with a label, in the unit cell at the origin. */
    default void tile(String text, int rgb) {
        rectangle(0.04, 0.04, 0.92, 0.92, 0.12, rgb);
        label(0.5, 0.5, Math.min(0.5, 1.25 / Math.max(1, text.length())), text, INK);
    }
}
