/** Reading people's text and writing for their terminals, shared by all puzzles. */
@NullMarked
package unpuzzle.engine.text;

import org.jspecify.annotations.NullMarked;
