/** The runs of {@code compare}, on Apache Spark. The plan, the folder and the report are the launcher's. */
@NullMarked
package unpuzzle.spark;

import org.jspecify.annotations.NullMarked;
