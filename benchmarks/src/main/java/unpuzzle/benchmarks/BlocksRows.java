package unpuzzle.benchmarks;

/** The general algorithms on sliding blocks. */
final class BlocksRows {
    /** The board, then the piece that matters with the row and the column where it must end. */
    private static final String LAYTON =
            "##..AA##/#...A9.#/00.#99../00##67../12266778/112.6788/#.34455#/##3345##//0 0 4/".replace('/', '\n');

    private BlocksRows() {}

    static void layton(Setup setup) {
        new Row("`bfs`, Layton, `--memory 256m`; search", "blocks.cpp", "at most 1.5").times(setup.runs(), () -> {
            Finished peer = setup.run(LAYTON, setup.path("--blocks"));
            Finished ours = setup.launch("--puzzle blocks --example layton --algo bfs --memory 256m --format json", "");
            Row.requireSameAnswer(ours.number("cost"), peer.column(0));
            return new Row.Pair(ours.number("seconds"), peer.column(2));
        });
    }

    static void klotski(Setup setup) {
        warm(
                setup,
                new Row("`bfs`, Klotski, 81 moves; warm", "dnomd343/klotski", "at most 1.5"),
                "--klotski",
                "moves",
                "BAAC/BAAC/DFFE/DGHE/I..J");
    }

    static void rushHour(Setup setup) {
        warm(
                setup,
                new Row("`bfs`, Rush Hour, 51 slides; warm", "fogleman/rush", "below 1"),
                "--rush",
                "slides",
                "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo");
    }

    private static void warm(Setup setup, Row row, String peerFlag, String metric, String board) {
        row.times(setup.runs(), () -> {
            Finished peer = setup.run(board + "\n", setup.path(peerFlag));
            Finished ours = setup.warm("solve blocks bfs metric " + metric, board);
            Row.requireSameAnswer(ours.column(0), peer.column(0));
            return new Row.Pair(ours.column(1), peer.column(1));
        });
    }
}
