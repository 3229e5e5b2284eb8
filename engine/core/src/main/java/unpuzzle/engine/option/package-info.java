/** Typed options: one declaration gives the flag, its range check and its help. */
@NullMarked
package unpuzzle.engine.option;

import org.jspecify.annotations.NullMarked;
