package org.magicsquares.format.read.text;

import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;

/**
 * Cuts lines into {@link Piece}s. A row ends at a line's end, at a list's bracket, and at a semicolon that does not separate
 * cells. Inside a nested list only brackets end a row, since programs wrap long rows.
 */
final class RowCutter {

    /** @param rowsBefore how many rows had been cut when it opened */
    private record OpenList(char bracket, Place place, long rowsBefore) {}

    /** What stands between the items of a list. */
    private static final CharMatcher JOINERS = CharMatcher.anyOf(" \t,");

    private static final CharMatcher SPACES = CharMatcher.is(' ');

    /** What only a function's arguments have, as in "nrow = 3," and "3, 3, TRUE". */
    private static final Pattern ARGUMENT = Pattern.compile("\\p{L} ?=|\\bTRUE\\b|\\d, ?T$");

    /** The lists that are open, the innermost first. */
    private final Deque<OpenList> open = new ArrayDeque<>();

    /** The text of the piece that is being collected, which may run over several lines, and where it started. */
    private final StringBuilder pending = new StringBuilder();

    private Place pendingPlace = new Place("line", 1);

    /** Whether that piece started at an opening bracket. */
    private boolean pendingStartsList;

    private long rowCount;

    /** The pieces that the present line has ended. */
    private List<Piece> pieces = new ArrayList<>();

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
        BitSet cuts = Brackets.ofLists(line, open.size(), place);
        boolean hasLists = isInList() || !cuts.isEmpty();
        if (hasLists || manyRows || !Fields.semicolonsSeparateCells(line)) {
            cuts.or(semicolonsOutsideQuotes(line));
        }
        Piece.Kind kind = Piece.Kind.ROW;
        int start = 0;
        for (int at = cuts.nextSetBit(0); at >= 0; at = cuts.nextSetBit(start)) {
            char mark = line.charAt(at);
            // A function's name keeps its bracket, so that R's "c(" is no lettered cell.
            boolean keepsMark = mark == '(' && at > start;
            append(line.substring(start, keepsMark ? at + 1 : at), place);
            int depthChange = Brackets.depthChange(mark);
            if (depthChange > 0) {
                openList(mark, place);
            } else if (depthChange < 0) {
                closeList(kind, place);
            } else {
                endPiece(kind, hasLists ? JOINERS : SPACES);
            }
            kind = depthChange < 0 ? Piece.Kind.AFTER_LIST : Piece.Kind.ROW;
            start = at + 1;
        }
        append(line.substring(start), place);
        endLine(line, kind, hasLists || start > 0 ? JOINERS : SPACES);
        return pieces;
    }

    private static BitSet semicolonsOutsideQuotes(String line) {
        BitSet semicolons = new BitSet();
        boolean quoted = false;
        for (int at = 0; at < line.length(); at++) {
            if (line.charAt(at) == '"') {
                quoted = !quoted;
            } else if (line.charAt(at) == ';' && !quoted) {
                semicolons.set(at);
            }
        }
        return semicolons;
    }

    private void openList(char bracket, Place place) {
        endPiece(Piece.Kind.BEFORE_LIST, JOINERS);
        open.push(new OpenList(bracket, place, rowCount));
        pendingStartsList = true;
    }

    private void closeList(Piece.Kind kind, Place place) {
        // The commas of "[,5,]" mark blanks. Elsewhere in a list, those at a row's ends only join it to the next.
        endPiece(kind, pendingStartsList ? SPACES : JOINERS);
        if (open.isEmpty()) {
            return;
        }
        long rowsInside = rowCount - open.pop().rowsBefore;
        if (rowsInside > 1) {
            pieces.add(new Piece(Piece.Kind.END_OF_ROWS, "", place, open.size()));
        }
    }

    private void endLine(String line, Piece.Kind kind, CharMatcher trimmed) {
        if (kind != Piece.Kind.ROW) {
            endPiece(kind, trimmed);
        } else if (!isInNestedList()) {
            endPiece(line.stripTrailing().endsWith(",") ? Piece.Kind.CONTINUED_ROW : Piece.Kind.ROW, trimmed);
        }
    }

    private boolean isInRoundBrackets() {
        return isInList() && open.getFirst().bracket == '(';
    }

    /** Round brackets do not count, since "matrix(c(" opens two round a list that is flat. */
    private boolean isInNestedList() {
        return open.stream().filter(list -> list.bracket != '(').count() > 1;
    }

    private void append(String text, Place place) {
        if (pending.isEmpty()) {
            pendingPlace = place;
        }
        pending.append(text).append(' ');
        if (pending.length() > 2 * ReadLimits.LINE_BYTES || pieces.size() > ReadLimits.LINES_WITHOUT_NUMBERS) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "The text from %s on runs far past the size of any row. Put each row on a line of its own.",
                    pendingPlace);
        }
    }

    /** @param trimmed what is taken off the ends of its text */
    private void endPiece(Piece.Kind kind, CharMatcher trimmed) {
        String text = trimmed.trimFrom(pending);
        pending.setLength(0);
        pendingStartsList = false;
        if (text.isEmpty()) {
            return;
        }
        if (kind.isRow() && isInRoundBrackets() && ARGUMENT.matcher(text).find()) {
            pieces.add(new Piece(Piece.Kind.AFTER_LIST, text, pendingPlace, open.size()));
            return;
        }
        if (kind.isRow()) {
            rowCount++;
        }
        pieces.add(new Piece(kind, text, pendingPlace, open.size()));
    }
}
