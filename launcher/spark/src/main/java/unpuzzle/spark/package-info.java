/**
 * Runs an experiment's runs, or one long search's tasks, on Apache Spark. The commands and their folders are the
 * launcher's.
 */
@NullMarked
package unpuzzle.spark;

import org.jspecify.annotations.NullMarked;
