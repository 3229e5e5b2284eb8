package unpuzzle.benchmarks;

import java.util.List;
/** The general algorithms on sliding blocks. */
final class BlocksRows {
    /** The board, then the piece that matters with the row and the column where it must end. */
    private static final String LAYTON = "##..AA##/#...A9.#/00.#99../00##67../12266778/112.6788/#.34455#/##3345##//0 0 4/".replace('/', '\n');

    private BlocksRows() {}

    static Row layton(Setup setup) {
        return Row.ofRatio("`bfs`, Layton, `--memory 256m`; search", "blocks.cpp", "at most 1.5 x", setup.runs(), () -> {
            Finished peer = Finished.run(List.of(setup.path("--blocks")), LAYTON);
            Finished ours = setup.launch("--puzzle blocks --example layton --algo bfs --memory 256m --format json");
            Row.requireSameAnswer(ours.number("cost"), peer.column(0));
            return new Row.Pair(ours.number("seconds"), peer.column(2));
        });
    }
}
