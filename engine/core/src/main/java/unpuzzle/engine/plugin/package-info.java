/** What puzzles and algorithms implement, and what the engine hands them. */
@NullMarked
package unpuzzle.engine.plugin;

import org.jspecify.annotations.NullMarked;
