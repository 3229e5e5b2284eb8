/** The server behind {@code serve}. Its page is in the resources of this package. */
@NullMarked
package unpuzzle.launcher.playground;

import org.jspecify.annotations.NullMarked;
