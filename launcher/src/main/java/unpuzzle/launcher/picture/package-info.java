/** Turns what puzzles draw into SVG: a film strip, a page that plays, and the playground's frames. */
@NullMarked
package unpuzzle.launcher.picture;

import org.jspecify.annotations.NullMarked;
