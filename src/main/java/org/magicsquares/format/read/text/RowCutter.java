package org.magicsquares.format.read.text;

import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;

/**
 * Cuts lines into the texts of rows. A row ends at a line's end, at a list's bracket, and at a semicolon that does not
 * separate cells. Inside a nested list only brackets end one, since programs wrap long rows.
 */
final class RowCutter {
    enum Kind {
        ROW,
        /** A row that a comma may carry on to the next line. */
        CONTINUED_ROW,
        /** What stands before a list: "A =", or "array(". */
        BEFORE_LIST,
        /** What stands after one: ", dtype=int32". */
        AFTER_LIST,
        /** The closing bracket of a list that holds several rows. */
        END_OF_ROWS
    }

    /** @param depth how many lists are open round it */
    record Piece(Kind kind, String text, Place place, int depth) {
        boolean isOfAFlatList() {
            return depth == 1 || kind == Kind.BEFORE_LIST || kind == Kind.AFTER_LIST;
        }
    }

    private record OpenList(char bracket, Place place, long rowsBefore) {}

    private static final CharMatcher GLUE = CharMatcher.anyOf(" \t,");

    private final Deque<OpenList> open = new ArrayDeque<>();
    private final StringBuilder pending = new StringBuilder();
    private List<Piece> pieces = new ArrayList<>();
    private Place pendingPlace = new Place("line", 1);
    private boolean justOpened;
    private long rows;

    boolean isInList() {
        return !open.isEmpty();
    }

    void requireListsClosed() {
        if (isInList()) {
            throw new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "The '%s' on %s is never closed, so the grid may be cut short. Send all of it.",
                    open.getLast().bracket,
                    open.getLast().place);
        }
    }

    /** @param manyRows whether the line is known to hold more than one row, so that any semicolon ends one */
    List<Piece> cut(String line, Place place, boolean manyRows) {
        pieces = new ArrayList<>();
        BitSet lists = Brackets.ofLists(line, open.size(), place);
        boolean listed = isInList() || !lists.isEmpty();
        boolean semicolonEndsRow = listed || manyRows || !Fields.semicolonsSeparateCells(line);
        Kind kind = Kind.ROW;
        int start = 0;
        boolean quoted = false;
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            quoted ^= c == '"';
            if (lists.get(at) || c == ';' && semicolonEndsRow && !quoted) {
                int change = Brackets.depthChange(c);
                // A function's name keeps its bracket, so that R's "c(" is no lettered cell.
                append(line.substring(start, c == '(' && at > start ? at + 1 : at), place);
                // The commas of "[,5,]" mark blanks. Elsewhere in a list, those at a row's ends only join it to the
                // next.
                end(change > 0 ? Kind.BEFORE_LIST : kind, listed && !(justOpened && change < 0));
                nest(c, change, place);
                kind = change < 0 ? Kind.AFTER_LIST : Kind.ROW;
                start = at + 1;
            }
        }
        append(line.substring(start), place);
        if (kind != Kind.ROW || !isInNestedList()) {
            boolean continued = kind == Kind.ROW && line.stripTrailing().endsWith(",");
            end(continued ? Kind.CONTINUED_ROW : kind, listed || start > 0);
        }
        return pieces;
    }

    private boolean isInNestedList() {
        return open.stream().filter(list -> list.bracket != '(').count() > 1;
    }

    private void nest(char bracket, int change, Place place) {
        if (change > 0) {
            open.push(new OpenList(bracket, place, rows));
            justOpened = true;
        } else if (change < 0 && !open.isEmpty() && rows - open.pop().rowsBefore > 1) {
            pieces.add(new Piece(Kind.END_OF_ROWS, "", place, open.size()));
        }
    }

    private void append(String text, Place place) {
        pendingPlace = pending.isEmpty() ? place : pendingPlace;
        pending.append(text).append(' ');
        if (pending.length() > 2 * ReadLimits.LINE_BYTES || pieces.size() > ReadLimits.IDLE_LINES) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "The text from %s on runs far past the size of any row. Put each row on a line of its own.",
                    pendingPlace);
        }
    }

    private void end(Kind kind, boolean glued) {
        String text = (glued ? GLUE : CharMatcher.is(' ')).trimFrom(pending);
        pending.setLength(0);
        justOpened = false;
        if (!text.isEmpty()) {
            rows += kind == Kind.ROW || kind == Kind.CONTINUED_ROW ? 1 : 0;
            pieces.add(new Piece(kind, text, pendingPlace, open.size()));
        }
    }
}
