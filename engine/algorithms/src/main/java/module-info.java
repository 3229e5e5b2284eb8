import org.jspecify.annotations.NullMarked;

/** The general algorithms. An ordinary plugin: it knows no puzzle, and exports nothing. */
@NullMarked
module unpuzzle.algorithms {
    requires static org.jspecify;
    requires unpuzzle.engine;

    provides unpuzzle.engine.plugin.Algorithm with
            unpuzzle.algorithms.cover.Backtrack,
            unpuzzle.algorithms.cover.DancingLinks,
            unpuzzle.algorithms.graph.AStar,
            unpuzzle.algorithms.graph.Beam,
            unpuzzle.algorithms.graph.Bidirectional,
            unpuzzle.algorithms.graph.BreadthFirst,
            unpuzzle.algorithms.graph.DepthFirst,
            unpuzzle.algorithms.graph.Greedy,
            unpuzzle.algorithms.graph.UniformCost,
            unpuzzle.algorithms.local.Anneal,
            unpuzzle.algorithms.local.HillClimb,
            unpuzzle.algorithms.local.MinConflicts,
            unpuzzle.algorithms.local.Tabu,
            unpuzzle.algorithms.table.Table,
            unpuzzle.algorithms.tree.DepthLimited,
            unpuzzle.algorithms.tree.IterativeDeepening,
            unpuzzle.algorithms.tree.IterativeDeepeningAStar;
}
