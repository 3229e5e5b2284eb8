package unpuzzle.toroid;

/** A lower bound on the steps that sort some tiles. For one thread. */
interface Estimator {
    int estimate(int[] tiles);

    /** May stop short, once it is above the ceiling. */
    default int estimate(int[] tiles, long ceiling) {
        return estimate(tiles);
    }
}
