package unpuzzle.engine.subtree;

import unpuzzle.engine.plugin.Findings;

/**
 * What a finished task found, and what that took.
 *
 * @param count the solutions that it counted
 */
record TaskResult(Findings findings, long count, long expanded, long generated, long nanos) {}
