/** The plan, the folder and the runs of {@code compare}. */
@NullMarked
package unpuzzle.launcher.experiment;

import org.jspecify.annotations.NullMarked;
