package unpuzzle.blocks;

/** Which ways a piece may slide. */
enum Movement {
    FREE,
    /** Only along its length. */
    RUSH_HOUR;

    boolean allows(Shape shape, Direction direction) {
        return this == FREE || (direction.down == 0 ? shape.height() : shape.width()) == 1;
    }
}
