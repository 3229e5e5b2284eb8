package unpuzzle.cube;

/**
 * A turn, clockwise as seen from outside a face.
 *
 * @param quarters 1, 2 or 3
 * @param wholeCube whether both layers turn, which only changes how the cube is held
 */
record Turn(Face face, int quarters, boolean wholeCube) {
    Turn inverse() {
        return new Turn(face, 4 - quarters, wholeCube);
    }

    @Override
    public String toString() {
        int axis = face.index();
        if (wholeCube && axis >= 3) {
            return new Turn(face.opposite(), 4 - quarters, true).toString();
        }
        String name = wholeCube ? "yxz".substring(axis, axis + 1) : face.name();
        return quarters == 1 ? name : name + (quarters == 2 ? "2" : "'");
    }
}
