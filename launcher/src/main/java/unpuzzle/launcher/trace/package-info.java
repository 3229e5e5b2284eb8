/** What {@code --trace} writes. */
@NullMarked
package unpuzzle.launcher.trace;

import org.jspecify.annotations.NullMarked;
