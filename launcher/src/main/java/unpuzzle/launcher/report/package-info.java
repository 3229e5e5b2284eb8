/** The statistics, tables and charts of an experiment. */
@NullMarked
package unpuzzle.launcher.report;

import org.jspecify.annotations.NullMarked;
