/** Searches in JVMs of their own, which can be killed, and whose compiler and heap nobody else disturbs. */
@NullMarked
package unpuzzle.launcher.worker;

import org.jspecify.annotations.NullMarked;
