package kept;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.path.*;
import unpuzzle.engine.plugin.*;
import unpuzzle.engine.table.Abstraction;
import unpuzzle.engine.table.DistanceTable;
import unpuzzle.engine.text.*;

/** Two dials of 256 places, to be turned to 0: with plain rules, a picture, a fast view, a table and a generator. */
public class Dials implements Generator {
    private static final List<String> STEPS = List.of("a+", "a-", "b+", "b-");
    private static final Option<Boolean> PLAIN = Option.flag("plain", "Search the plain rules");

    public String name() { return "dials"; }
    public String summary() { return "Turn two dials to 0"; }
    public List<Option<?>> options() { return List.of(PLAIN); }
    public List<Example> examples() { return List.of(Example.of("near", "5 steps", "3 254")); }

    public Problem read(Input input, Options options) {
        Line line = input.next();
        List<Integer> places = line.cells().stream().map(TileGrid::number).toList();
        if (places.size() != 2 || places.stream().anyMatch(place -> place < 0 || place > 255)) {
            throw line.error(Spelling.quote(line.text()) + " is not two places");
        }
        return problem(places.get(0) << 8 | places.get(1), options);
    }

    public Problem generate(Options options, RandomGenerator random, Budget budget) {
        return problem(random.nextInt(1 << 16), options);
    }

    private static int turned(int state, int move) {
        int by = move % 2 == 0 ? 1 : -1;
        return move < 2 ? (state + (by << 8)) & 0xFFFF : (state & 0xFF00) | ((state + by) & 0xFF);
    }

    private static Problem problem(int start, Options options) {
        Problem plain = Problem.of(new Plain(start));
        return options.get(PLAIN) ? plain : new Problem() {
            public Replay replay() { return plain.replay(); }
            public List<Attempt> plan() { return List.of(Attempt.of("idastar").within(1000), Attempt.of("bfs")); }
            public Map<String, String> defaults(String algorithm) { return Map.of(); }
            public Views views() {
                return Views.of(Reversible.class, budget -> new Fast(start, budget.table("dials", Graph::new)));
            }
        };
    }

    private record Plain(Integer start) implements Rules<Integer> {
        public void moves(Integer state, BiConsumer<String, Integer> out) {
            for (int move = 0; move < 4; move++) out.accept(STEPS.get(move), turned(state, move));
        }
        public boolean isGoal(Integer state) { return state == 0; }
        public String text(Integer state) { return (state >> 8) + " " + (state & 0xFF); }
        public void draw(Integer state, Canvas canvas) {
            canvas.size(2, 1);
            canvas.piece("a", 0, 0).tile("a" + (state >> 8), Palette.colour(0));
            canvas.piece("b", 1, 0).tile("b" + (state & 0xFF), Palette.colour(1));
        }
    }

    private static class Graph implements Abstraction {
        public long size() { return 1 << 16; }
        public long[] goals() { return new long[] {0}; }
        public int maxNeighbours() { return 4; }
        public int neighbours(long state, long[] out) {
            for (int move = 0; move < 4; move++) out[move] = turned((int) state, move);
            return 4;
        }
    }

    private static class Fast implements Reversible {
        private final DistanceTable table;
        private int state;

        Fast(int start, DistanceTable table) { this.state = start; this.table = table; }
        public int maxMoves() { return 4; }
        public int moves(int[] out) { for (int move = 0; move < 4; move++) out[move] = move; return 4; }
        public int apply(int move) { int before = state; state = turned(state, move); return before; }
        public void undo(int move, int before) { state = before; }
        public boolean isGoal() { return state == 0; }
        public String step(int move) { return STEPS.get(move); }
        public boolean hasUnitCosts() { return true; }
        public int estimate() { return table.distance(state); }
        public int words() { return 1; }
        public void pack(long[] key) { key[0] = state; }
        public void unpack(long[] key) { state = (int) key[0]; }
        public List<long[]> goalKeys() { return List.of(new long[] {0}); }
    }
}
