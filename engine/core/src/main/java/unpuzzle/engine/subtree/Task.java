package unpuzzle.engine.subtree;

import java.util.List;

/**
 * One subtree to search. The {@link SearchIdentity} says of which search.
 *
 * @param number its position in the round, which means nothing to a later run
 */
record Task(int number, long bound, List<String> path) {}
