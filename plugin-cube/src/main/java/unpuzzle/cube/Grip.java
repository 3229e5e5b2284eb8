package unpuzzle.cube;

import java.util.List;

/** Another way to hold the 3x3x3, so that what is known about the axis through U and D serves for another. */
final class Grip {
    private static final Turn X = new Turn(Face.R, 1, Turn.Layers.ALL);
    private static final Turn Y = new Turn(Face.U, 1, Turn.Layers.ALL);

    /** With each axis upright in turn. The first is the cube as it is held. */
    static final List<Grip> AXES = List.of(new Grip(List.of()), new Grip(List.of(X, Y)), new Grip(List.of(X, Y, X, Y)));
    /** The same axis, a quarter turn on. Edges count as flipped by another rule there. */
    static final Grip BESIDE = new Grip(List.of(Y));

    /** By the user's move: its name in this grip; and the other way. */
    final int[] moves = new int[Pieces.MOVES];

    final int[] usersMoves = new int[Pieces.MOVES];
    /** By an edge or its place in this grip: its name for the user. */
    final int[] usersEdges = new int[12];

    private final List<Turn> rotations;

    private Grip(List<Turn> rotations) {
        this.rotations = rotations;
        Geometry geometry = Geometry.of(3);
        Stickers from = Stickers.numbered(3).after(rotations);
        for (int move = 0; move < Pieces.MOVES; move++) {
            usersMoves[move] = from.at(move / 3 * geometry.faceStickers) / geometry.faceStickers * 3 + move % 3;
            moves[usersMoves[move]] = move;
        }
        for (int edge = 0; edge < 12; edge++) {
            int sticker = from.at(geometry.edges[edge][0]);
            while (geometry.edges[usersEdges[edge]][0] != sticker && geometry.edges[usersEdges[edge]][1] != sticker) {
                usersEdges[edge]++;
            }
        }
    }

    Pieces see(Stickers stickers) {
        return Pieces.of(stickers.after(rotations));
    }
}
