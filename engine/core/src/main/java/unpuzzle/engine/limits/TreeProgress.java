package unpuzzle.engine.limits;

import java.util.OptionalDouble;

/** How far the tasks of a round or a count have got. The share is from 0 to 1. */
public record TreeProgress(double share, OptionalDouble secondsLeft) {}
