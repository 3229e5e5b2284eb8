/** Puzzles whose answer is a sequence of steps: the plain rules, and the fast views that searches run on. */
@NullMarked
package unpuzzle.engine.path;

import org.jspecify.annotations.NullMarked;
