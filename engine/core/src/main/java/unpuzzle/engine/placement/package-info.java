/**
 * Puzzles whose answer is a finished board. A state is an {@code int[]} with a value for each variable, such as a digit
 * for each cell, so that a million answers need not pass through a string for each cell.
 */
@NullMarked
package unpuzzle.engine.placement;

import org.jspecify.annotations.NullMarked;
