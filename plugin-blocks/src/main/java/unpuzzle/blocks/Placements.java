package unpuzzle.blocks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Every place that each piece could reach on an empty board, numbered, with tables over those numbers. Interchangeable
 * pieces form a group, which shares a range of numbers in reading order. Immutable.
 */
final class Placements {
    /** Off the board, or on a wall. */
    static final int NOWHERE = 0;

    /** The share of a place from which a piece can never do its part. */
    static final int NEVER = Integer.MAX_VALUE;

    /** The pieces of each group, in the order of their places at the start. */
    final List<List<Integer>> groups = new ArrayList<>();

    /** By piece: its group's first number, how many the group has, and its own at the start. */
    final int[] firsts;

    final int[] counts;
    final int[] starts;

    /** By place: its corner's cell, and the offsets from there of the cells that it covers. */
    final int[] corners;

    final int[][] offsets;

    /** By place times four plus direction: the place one cell on. */
    final int[] neighbours;

    /**
     * By place: the cost for a piece that is alone to reach its goal, or, if it has none, to leave the goal's cells. A
     * step moves one piece, so the sum of these is admissible and consistent.
     */
    final int[] shares;

    private final Layout layout;

    Placements(Layout layout, Metric metric, boolean merge) {
        this.layout = layout;
        int pieces = layout.pieces().size();
        firsts = new int[pieces];
        counts = new int[pieces];
        starts = new int[pieces];
        formGroups(merge);
        List<BitSet> reachable = new ArrayList<>();
        int total = 1;
        for (List<Integer> group : groups) {
            BitSet cells = reachableCorners(group);
            reachable.add(cells);
            for (int piece : group) {
                firsts[piece] = total;
                counts[piece] = cells.cardinality();
            }
            total += cells.cardinality();
        }
        corners = new int[total];
        offsets = new int[total][];
        neighbours = new int[4 * total];
        shares = new int[total];
        BitSet goalCells = new BitSet();
        for (Piece goal : layout.goals().values()) {
            for (Point cell : goal.cells()) {
                goalCells.set(layout.index(cell));
            }
        }
        for (int group = 0; group < groups.size(); group++) {
            tabulate(groups.get(group), reachable.get(group));
            measure(groups.get(group).get(0), metric, goalCells);
        }
    }

    /** A piece that the goal names is never merged. Nor are cars, which cannot trade places anyway. */
    private void formGroups(boolean merge) {
        Map<List<Point>, List<Integer>> byShape = new HashMap<>();
        for (int number = 0; number < layout.pieces().size(); number++) {
            Piece piece = layout.pieces().get(number);
            List<Integer> group = new ArrayList<>();
            if (merge && layout.movement() == Movement.FREE && !layout.goals().containsKey(piece.label())) {
                byShape.putIfAbsent(piece.shape().cells(), group);
                group = requireNonNull(byShape.get(piece.shape().cells()));
            }
            if (group.isEmpty()) {
                groups.add(group);
            }
            int at = 0;
            while (at < group.size()
                    && layout.index(layout.pieces().get(group.get(at)).corner()) < layout.index(piece.corner())) {
                at++;
            }
            group.add(at, number);
        }
    }

    private BitSet reachableCorners(List<Integer> group) {
        Shape shape = layout.pieces().get(group.get(0)).shape();
        BitSet reached = new BitSet();
        Deque<Point> pending = new ArrayDeque<>();
        for (int piece : group) {
            pending.add(layout.pieces().get(piece).corner());
        }
        while (!pending.isEmpty()) {
            Point corner = pending.pop();
            if (!layout.hasRoomFor(shape, corner) || reached.get(layout.index(corner))) {
                continue;
            }
            reached.set(layout.index(corner));
            for (Direction direction : Direction.ALL) {
                if (layout.movement().allows(shape, direction)) {
                    pending.push(corner.next(direction));
                }
            }
        }
        return reached;
    }

    private void tabulate(List<Integer> group, BitSet reachable) {
        int piece = group.get(0);
        Shape shape = layout.pieces().get(piece).shape();
        int[] covered = new int[shape.cells().size()];
        for (int i = 0; i < covered.length; i++) {
            covered[i] = layout.index(shape.cells().get(i));
        }
        for (int cell = reachable.nextSetBit(0), place = firsts[piece];
                cell >= 0;
                cell = reachable.nextSetBit(cell + 1), place++) {
            corners[place] = cell;
            offsets[place] = covered;
        }
        for (int place = firsts[piece]; place < firsts[piece] + counts[piece]; place++) {
            Point corner = new Point(corners[place] / layout.columns(), corners[place] % layout.columns());
            for (int i = 0; i < 4; i++) {
                Direction direction = Direction.ALL.get(i);
                neighbours[4 * place + i] =
                        layout.movement().allows(shape, direction) ? find(piece, corner.next(direction)) : NOWHERE;
            }
        }
        for (int member : group) {
            starts[member] = find(member, layout.pieces().get(member).corner());
        }
    }

    /** The number of a piece's place with this corner, or {@link #NOWHERE}. */
    int find(int piece, Point corner) {
        if (corner.column() < 0 || corner.column() >= layout.columns()) {
            return NOWHERE;
        }
        return Math.max(
                NOWHERE,
                Arrays.binarySearch(corners, firsts[piece], firsts[piece] + counts[piece], layout.index(corner)));
    }

    /** Breadth-first from the places where the piece has done its part. */
    private void measure(int piece, Metric metric, BitSet goalCells) {
        Piece goal = layout.goals().get(layout.pieces().get(piece).label());
        int[] queue = new int[counts[piece]];
        int tail = 0;
        for (int place = firsts[piece]; place < firsts[piece] + counts[piece]; place++) {
            boolean done = goal != null ? corners[place] == layout.index(goal.corner()) : !covers(place, goalCells);
            shares[place] = done ? 0 : NEVER;
            if (done) {
                queue[tail++] = place;
            }
        }
        for (int head = 0; head < tail; head++) {
            int share = metric == Metric.MOVES ? 1 : shares[queue[head]] + 1;
            for (int direction = 0; direction < 4; direction++) {
                // A slide passes over places as good as its own end; beyond a better one, that one's slides are no
                // worse.
                int next = neighbours[4 * queue[head] + direction];
                while (next != NOWHERE && shares[next] >= share) {
                    if (shares[next] == NEVER) {
                        shares[next] = share;
                        queue[tail++] = next;
                    }
                    next = metric == Metric.SLIDES ? neighbours[4 * next + direction] : NOWHERE;
                }
            }
        }
    }

    private boolean covers(int place, BitSet cells) {
        for (int offset : offsets[place]) {
            if (cells.get(corners[place] + offset)) {
                return true;
            }
        }
        return false;
    }
}
