package unpuzzle.blocks;

/** Packs the pieces' places so that arrangements which differ only in the labels within a group share a key. */
interface Keys {
    /** The quickest form that is no longer than any other. */
    static Keys of(Placements placements) {
        return MarkedKeys.fits(placements) ? new MarkedKeys(placements) : new SortedKeys(placements);
    }

    int words();

    void pack(int[] places, long[] key);

    void unpack(long[] key, int[] places);

    /** Changes a key for a piece that moves between two places. */
    void move(long[] key, int piece, int from, int to);
}
