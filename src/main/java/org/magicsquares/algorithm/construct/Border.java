package org.magicsquares.algorithm.construct;

/**
 * The border that turns a magic square of order n − 2 into one of order n. It uses 1..2n−2 and their complements,
 * each opposite its own, so the top row and the left column fix it. A negative entry stands for a complement.
 */
final class Border {

    private static final int[] SINGLY_EVEN_TOP = {10, 1, -3, -4, 5};
    private static final int[] SINGLY_EVEN_LEFT = {10, -8, -7, 2, -6};
    private static final int[] DOUBLY_EVEN_TOP = {1, -3, -4, -5, -6, 7, 8};
    private static final int[] DOUBLY_EVEN_LEFT = {1, 9, -10, -11, 12, -13, 14};

    private Border() {}

    static int top(int order, int column) {
        if ((order & 1) == 0) {
            boolean singly = (order & 2) != 0;
            if (column == order - 1) {
                return singly ? -9 : 2;
            }
            return even(singly ? SINGLY_EVEN_TOP : DOUBLY_EVEN_TOP, column, 1);
        }
        int middle = order >> 1;
        if (column == 0 || column == order - 1) {
            return column == 0 ? order - 1 : order + 1;
        }
        if (column == middle) {
            return 2 - order;
        }
        return column < middle ? -2 * column : 2 * column + 2;
    }

    /** The left column between its corners. */
    static int left(int order, int row) {
        if ((order & 1) == 0) {
            return even((order & 2) != 0 ? SINGLY_EVEN_LEFT : DOUBLY_EVEN_LEFT, row, 5);
        }
        return row < order >> 1 ? 2 * row - 1 : -2 * row - 1;
    }

    /** After the fixed start come fours of the form k, −(k + 1), −(k + 2), k + 3, which add nothing. */
    private static int even(int[] start, int index, int skipped) {
        int past = index - start.length;
        if (past < 0) {
            return start[index];
        }
        int number = 2 * start.length + skipped + 2 * past - (past & 3);
        int negative = -((past + 1) >> 1 & 1);
        return (number ^ negative) - negative;
    }
}
