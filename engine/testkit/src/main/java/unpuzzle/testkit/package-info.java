/** {@link unpuzzle.testkit.PuzzleCheck} and {@link unpuzzle.testkit.AlgorithmCheck}, and their reports. */
package unpuzzle.testkit;
