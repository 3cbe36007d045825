package org.magicsquares.format.read.text;

import java.util.regex.Pattern;
import org.magicsquares.format.read.line.Place;

/**
 * A stretch of a line between brackets and semicolons. "A = [8 1 6; 3 5 7]" has four: a name, two rows and their end.
 *
 * @param depth how many lists are open round it
 */
record Piece(Kind kind, String text, Place place, int depth) {

    /** "8, 1, 6" or "8 1 6". */
    private static final Pattern THREE_NUMBERS = Pattern.compile("(?:-?[\\d./]++[\\h,]*+){3,}+");

    enum Kind {
        ROW,
        /** A row that a comma may carry on to the next line. */
        CONTINUED_ROW,
        /** What stands before a list: "A =", or "array(". */
        BEFORE_LIST,
        /** What stands after one: ", dtype=int32". */
        AFTER_LIST,
        /** The closing bracket of a list that holds several rows. */
        END_OF_ROWS;

        boolean isRow() {
            return this == ROW || this == CONTINUED_ROW;
        }
    }

    /** Two numbers beside a list may be its order, as in "matrix(c(…), 3, 3)". More than that are a row of their own. */
    boolean isRow() {
        return kind.isRow() || THREE_NUMBERS.matcher(text).matches();
    }

    /** Whether it is a list with no list inside it, or the words beside one. */
    boolean isOfAFlatList() {
        return depth == 1 || kind == Kind.BEFORE_LIST || kind == Kind.AFTER_LIST;
    }
}
