/** Times the launcher beside its peers. Each run has a process of its own, so that none warms or slows another. */
@NullMarked
package unpuzzle.benchmarks;

import org.jspecify.annotations.NullMarked;
