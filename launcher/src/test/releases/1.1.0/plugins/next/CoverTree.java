package next;

import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.SearchTree;
import unpuzzle.engine.plugin.Findings;
import java.util.List;
import unpuzzle.engine.plugin.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Tally;
import java.util.BitSet;
import java.util.Set;

import java.util.*;
import java.util.stream.IntStream;
import unpuzzle.engine.placement.ExactCover;
import unpuzzle.engine.plugin.*;

/** Solves and counts exact covers as tasks. A branch is the number of the option that covers the first open item. */
public class CoverTree implements Counter, Splittable {
    public String name() { return "cover-tree"; }
    public String summary() { return "Plain backtracking that can be resumed"; }
    public Set<Class<?>> needs() { return Set.of(ExactCover.class); }

    public Outcome solve(Run run) {
        return run.searchTree(tree(Use.SOLVE, run), Long.MAX_VALUE).solution().orElse(Outcome.unsolvable("no cover"));
    }

    public void count(Run run, Tally tally) {
        SearchTree tree = tree(Use.COUNT, run);
        if (tally.wantsEach()) tree.search(List.of(), Long.MAX_VALUE, run.budget(), tally);
        else run.countTree(tree, tally::add);
    }

    public SearchTree tree(Use use, Run run) {
        ExactCover cover = run.view(ExactCover.class);
        List<BitSet> items = IntStream.range(0, cover.options())
                .mapToObj(option -> Arrays.stream(cover.items(option)).collect(BitSet::new, BitSet::set, BitSet::or))
                .toList();
        return new SearchTree() {
            private BitSet covered(List<String> path) {
                BitSet covered = new BitSet();
                path.forEach(option -> covered.or(items.get(Integer.parseInt(option))));
                return covered;
            }

            public List<String> branches(List<String> path, long bound) {
                BitSet covered = covered(path);
                int item = covered.nextClearBit(0);
                return IntStream.range(0, item < cover.primaryItems() ? items.size() : 0)
                        .filter(option -> items.get(option).get(item) && !items.get(option).intersects(covered))
                        .mapToObj(Integer::toString)
                        .toList();
            }

            public Findings search(List<String> path, long bound, Budget budget, Tally tally) {
                if (covered(path).nextClearBit(0) >= cover.primaryItems()) {
                    int[] chosen = path.stream().mapToInt(Integer::parseInt).toArray();
                    if (use == Use.SOLVE) return Findings.solved(Outcome.filled(cover.state(chosen, chosen.length)));
                    if (cover.isCounted(chosen, chosen.length)) tally.found(() -> cover.state(chosen, chosen.length));
                }
                List<String> branches = branches(path, bound);
                budget.spend(1, branches.size());
                for (String branch : branches) {
                    List<String> longer = new ArrayList<>(path);
                    longer.add(branch);
                    Findings below = search(longer, bound, budget, tally);
                    if (below.solution().isPresent()) return below;
                }
                return Findings.exhausted();
            }
        };
    }
}
