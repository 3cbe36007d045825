package org.magicsquares.format.read.text;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.regex.Pattern;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;

/**
 * Tells the brackets that make lists from the others. They do where they hold several cells, or another list. Those of
 * "2(x+1)" and "(-3)" belong to a cell, and those of "Lo Shu (650 BC)" to the words.
 */
final class Brackets {
    /** What comes before a round bracket in prose, as in "Square 2 (from" and "wrong :(". */
    private static final Pattern PROSE = Pattern.compile("[\\p{L}\\d] |.[:;-]");

    private Brackets() {}

    static int depthChange(char c) {
        return switch (c) {
            case '(', '[', '{' -> 1;
            case ')', ']', '}' -> -1;
            default -> 0;
        };
    }

    /**
     * The places in a line at which lists open and close.
     *
     * @param depth how many lists earlier lines have left open
     */
    static BitSet ofLists(String line, int depth, Place place) {
        BitSet lists = new BitSet();
        Deque<Integer> open = new ArrayDeque<>();
        int closed = 0;
        boolean quoted = false;
        boolean tabbed = line.indexOf('\t') >= 0;
        for (int at = 0; at < line.length(); at++) {
            quoted ^= line.charAt(at) == '"';
            int change = quoted ? 0 : depthChange(line.charAt(at));
            if (change > 0) {
                open.push(at);
            } else if (change < 0 && open.isEmpty()) {
                // With no partner, the bracket of "1)" belongs to its label.
                lists.set(at, closed++ < depth || line.charAt(at) != ')');
            } else if (change < 0) {
                int start = open.pop();
                if (lists.length() > start || isList(line.substring(start + 1, at), line.charAt(start), tabbed)) {
                    lists.set(start);
                    lists.set(at);
                }
            }
            if (Math.max(0, depth - closed) + open.size() > ReadLimits.DEPTH) {
                throw place.unreadable(
                        "brackets are nested more than %d deep. A grid needs two levels.", ReadLimits.DEPTH);
            }
        }
        for (int start : open) {
            lists.set(start, depth > closed || lists.length() > start || opensList(line, start));
        }
        return lists;
    }

    /** Between tabs, "(1,234)" is an amount. Elsewhere a comma separates. */
    private static boolean isList(String inside, char bracket, boolean tabbed) {
        boolean oneCell = bracket == '(' && (tabbed || !inside.contains(",")) && Fields.isOneCell(inside, '|');
        return !oneCell && Fields.areSeveralCells(inside);
    }

    /** Whether a bracket that its line does not close starts a list. */
    private static boolean opensList(String line, int at) {
        String rest = line.substring(at + 1);
        boolean inProse = line.charAt(at) == '('
                && PROSE.matcher(line.substring(Math.max(0, at - 2), at)).matches();
        // R's call may give its other arguments first, and its cells on a later line.
        boolean callsMatrix = line.startsWith("matrix(", at - "matrix".length());
        boolean startsWithCells = rest.isBlank() || Fields.areMostlyCells(rest);
        return callsMatrix || !inProse && startsWithCells;
    }
}
