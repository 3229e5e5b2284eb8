package unpuzzle.sudoku;

import org.jspecify.annotations.Nullable;

/** The usual form: a word of 81 cells, perhaps among a hash, a rating, a comment or the solution. */
final class ClassicWord {
    private static final int CELLS = 81;

    /** A word this long is a puzzle, even if it is not a sound one. */
    private static final int MOST_OF_A_PUZZLE = 50;

    private ClassicWord() {}

    /**
     * The first such word that has an empty cell. A full one counts only if nothing beside it looks like a puzzle, or a
     * solution would be taken for its damaged puzzle.
     */
    static int @Nullable [] find(String text) {
        int[] full = null;
        int otherMarks = 0;
        for (int start = 0, end = 0; text.length() >= CELLS && start < text.length(); start = ++end) {
            while (end < text.length() && Symbols.plainValue(text.charAt(end)) >= 0) {
                end++;
            }
            if (end - start != CELLS || !isBoundary(text, start - 1) || !isBoundary(text, end)) {
                otherMarks += end - start;
                continue;
            }
            int[] cells = new int[CELLS];
            boolean open = false;
            for (int cell = 0; cell < CELLS; cell++) {
                cells[cell] = Symbols.plainValue(text.charAt(start + cell));
                open |= cells[cell] == 0;
            }
            if (open) {
                return cells;
            }
            full = full == null ? cells : full;
        }
        return otherMarks < MOST_OF_A_PUZZLE ? full : null;
    }

    private static boolean isBoundary(String text, int at) {
        return at < 0 || at == text.length() || !Character.isLetter(text.charAt(at));
    }
}
