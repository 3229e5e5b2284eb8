package unpuzzle.blocks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import unpuzzle.engine.path.KeyLayout;
import unpuzzle.engine.path.Reversible;

/**
 * The fast view of sliding blocks. A move is a piece and the place that it ends on, in every metric.
 *
 * <p>A key holds each piece's place, sorted within its group, so that arrangements which differ only in labels are one
 * state.
 */
final class BlocksSpace implements Reversible {
    private static final int PIECE_BITS = 8;

    private final Layout layout;
    private final Metric metric;
    private final Placements placements;
    private final int[] neighbours;
    private final int[] firsts;
    private final Floor floor;
    private final KeyLayout keyLayout;
    private final int maxMoves;

    /** By piece: its place, its field in the key, and the first and the last field of its group. */
    private final int[] places;

    private final int[] fields;
    private final int[] firstFields;
    private final int[] lastFields;

    /** For each place, the latest flood that reached it. */
    private final long[] floods;

    private long flood;

    BlocksSpace(Layout layout, Metric metric, Placements placements) {
        this.layout = layout;
        this.metric = metric;
        this.placements = placements;
        neighbours = placements.neighbours;
        firsts = placements.firsts;
        places = placements.starts.clone();
        fields = new int[places.length];
        firstFields = new int[places.length];
        lastFields = new int[places.length];
        int[] valueCounts = new int[places.length];
        int field = 0;
        int most = 1;
        for (List<Integer> group : placements.groups) {
            int firstField = field;
            for (int piece : group) {
                firstFields[piece] = firstField;
                lastFields[piece] = firstField + group.size() - 1;
                valueCounts[field] = placements.counts[piece];
                fields[piece] = field++;
                most += metric == Metric.STEPS ? 4 : placements.counts[piece];
            }
        }
        maxMoves = most;
        keyLayout = KeyLayout.of(valueCounts);
        floods = new long[metric == Metric.MOVES ? placements.corners.length : 0];
        floor = Floor.of(layout, placements);
        floor.clear();
        for (int place : places) {
            floor.toggle(place);
        }
    }

    private static int piece(int move) {
        return move & ((1 << PIECE_BITS) - 1);
    }

    private static int target(int move) {
        return move >>> PIECE_BITS;
    }

    @Override
    public int maxMoves() {
        return maxMoves;
    }

    @Override
    public int moves(int[] out) {
        int count = 0;
        for (int piece = 0; piece < places.length; piece++) {
            int place = places[piece];
            floor.toggle(place);
            count = metric == Metric.STEPS
                    ? addSteps(piece, place, out, count)
                    : metric == Metric.SLIDES
                            ? addSlides(piece, place, out, count)
                            : addPaths(piece, place, out, count);
            floor.toggle(place);
        }
        return count;
    }

    /** Writes every candidate and counts only the legal ones, since a branch on each would often be mispredicted. */
    private int addSteps(int piece, int place, int[] out, int before) {
        int count = before;
        for (int direction = 0; direction < 4; direction++) {
            int next = neighbours[4 * place + direction];
            out[count] = next << PIECE_BITS | piece;
            count += floor.vacancy(next);
        }
        return count;
    }

    private int addSlides(int piece, int place, int[] out, int before) {
        int count = before;
        for (int direction = 0; direction < 4; direction++) {
            for (int next = neighbours[4 * place + direction];
                    floor.vacancy(next) == 1;
                    next = neighbours[4 * next + direction]) {
                out[count++] = next << PIECE_BITS | piece;
            }
        }
        return count;
    }

    /** Floods outwards from the piece, with the list of moves as the queue. */
    private int addPaths(int piece, int place, int[] out, int before) {
        floods[place] = ++flood;
        int count = before;
        for (int from = place, head = before; ; from = target(out[head++])) {
            for (int direction = 0; direction < 4; direction++) {
                int next = neighbours[4 * from + direction];
                if (floor.vacancy(next) == 1 && floods[next] != flood) {
                    floods[next] = flood;
                    out[count++] = next << PIECE_BITS | piece;
                }
            }
            if (head == count) {
                return count;
            }
        }
    }

    /** The token is the place that the piece left. */
    @Override
    public int apply(int move) {
        return put(piece(move), target(move));
    }

    @Override
    public void undo(int move, int token) {
        put(piece(move), token);
    }

    private int put(int piece, int place) {
        int left = places[piece];
        floor.toggle(left);
        floor.toggle(place);
        places[piece] = place;
        return left;
    }

    @Override
    public boolean isGoal() {
        // Once the goal's pieces are home, no other is in their way.
        for (int place : places) {
            if (placements.shares[place] != 0) {
                return false;
            }
        }
        return true;
    }

    /** Finds a shortest path for the piece, which for a slide is the straight one. */
    @Override
    public String step(int move) {
        int start = places[piece(move)];
        Map<Integer, Integer> arrivals = new HashMap<>();
        floor.toggle(start);
        for (Queue<Integer> queue = new ArrayDeque<>(List.of(start));
                !arrivals.containsKey(target(move));
                queue.remove()) {
            for (int edge = 4 * queue.element(); edge < 4 * queue.element() + 4; edge++) {
                if (floor.vacancy(neighbours[edge]) == 1 && arrivals.putIfAbsent(neighbours[edge], edge) == null) {
                    queue.add(neighbours[edge]);
                }
            }
        }
        floor.toggle(start);
        StringBuilder path = new StringBuilder();
        for (int place = target(move); place != start; ) {
            int edge = requireNonNull(arrivals.get(place));
            path.append(Direction.ALL.get(edge % 4));
            place = edge / 4;
        }
        return layout.pieces().get(piece(move)).label() + ":" + path.reverse();
    }

    @Override
    public boolean hasUnitCosts() {
        return true;
    }

    @Override
    public int estimate() {
        int sum = 0;
        for (int place : places) {
            sum += placements.shares[place];
        }
        return sum;
    }

    @Override
    public int estimateAfter(int move) {
        return estimate() - placements.shares[places[piece(move)]] + placements.shares[target(move)];
    }

    @Override
    public int words() {
        return keyLayout.words();
    }

    @Override
    public void pack(long[] key) {
        Arrays.fill(key, 0);
        for (int piece = 0; piece < places.length; piece++) {
            int field = firstFields[piece];
            for (int other = 0; other < places.length; other++) {
                field += firsts[other] == firsts[piece] && places[other] < places[piece] ? 1 : 0;
            }
            keyLayout.flip(key, field, places[piece] - firsts[piece]);
        }
    }

    @Override
    public void unpack(long[] key) {
        floor.clear();
        for (int piece = 0; piece < places.length; piece++) {
            int place = firsts[piece] + keyLayout.get(key, fields[piece]);
            places[piece] = place;
            floor.toggle(place);
        }
    }

    @Override
    public void packAfter(int move, long[] key) {
        int piece = piece(move);
        int before = places[piece] - firsts[piece];
        int after = target(move) - firsts[piece];
        int field = fields[piece];
        if (keyLayout.get(key, field) != before) {
            // Moves since the last unpacking have changed the order of the group.
            field = firstFields[piece];
            while (keyLayout.get(key, field) != before) {
                field++;
            }
        }
        for (int other; field > firstFields[piece] && (other = keyLayout.get(key, field - 1)) > after; field--) {
            keyLayout.flip(key, field, before ^ other);
            before = other;
        }
        for (int other; field < lastFields[piece] && (other = keyLayout.get(key, field + 1)) < after; field++) {
            keyLayout.flip(key, field, before ^ other);
            before = other;
        }
        keyLayout.flip(key, field, before ^ after);
    }

    /** Asked only where the goal places every piece. */
    @Override
    public List<long[]> goalKeys() {
        long[] key = new long[words()];
        for (int piece = 0; piece < places.length; piece++) {
            Piece goal =
                    requireNonNull(layout.goals().get(layout.pieces().get(piece).label()));
            keyLayout.flip(key, fields[piece], placements.find(piece, goal.corner()) - firsts[piece]);
        }
        return List.of(key);
    }
}
