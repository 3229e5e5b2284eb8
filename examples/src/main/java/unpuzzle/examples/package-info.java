/** A puzzle, an algorithm, a heuristic and a program that use only the exported API. Their jar is a plain one. */
@NullMarked
package unpuzzle.examples;

import org.jspecify.annotations.NullMarked;
