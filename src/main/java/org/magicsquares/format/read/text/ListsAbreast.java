package org.magicsquares.format.read.text;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.line.RowBuilder;

/**
 * A line of lists with only space between them, such as "[8 1 6]   [2 7 6]". They may be rows of squares that stand side by
 * side, or the rows of one square. So they are given as one row, and the layouts decide, as for a line with no brackets.
 */
final class ListsAbreast {

    private static final Pattern ONLY_LISTS = Pattern.compile("\\h*+(?:[\\[(][^\\[\\]();]++[\\])][\\h|]*+){2,100}+");

    /** Between two lists. */
    private static final Pattern WIDE_GAP = Pattern.compile("[\\])](?:[\\h|]{2,}+|\\t)[\\[(]");

    private ListsAbreast() {}

    /** @param lines what was read from the text, which is given back if the text is not such a line */
    static List<Line> joinIfAny(String text, List<Line> lines) {
        if (lines.size() < 2 || !ONLY_LISTS.matcher(text).matches()) {
            return lines;
        }
        List<Row> lists = lines.stream()
                .filter(Row.class::isInstance)
                .map(Row.class::cast)
                .map(Row::withLabelAsCell)
                .toList();
        if (!couldBeRowsAbreast(lists)) {
            return lines;
        }
        Row first = lists.get(0);
        Cells cells = new Cells(first.width() * lists.size());
        lists.forEach(list -> cells.addFrom(list.cells(), 0, list.width()));
        String fault = lists.stream()
                .map(Row::fault)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        boolean areSetApart =
                lists.size() < first.width() || WIDE_GAP.matcher(text).find();
        String shown = RowBuilder.shortened(text.strip());
        return List.of(new Row(first.place(), shown, cells, null, fault, Set.of(), areSetApart ? first.width() : 0));
    }

    /** Lists of 9 or 16 numbers are more likely whole squares, and so are more lists than each has numbers. */
    private static boolean couldBeRowsAbreast(List<Row> lists) {
        if (lists.size() < 2) {
            return false;
        }
        int width = lists.get(0).width();
        boolean areWholeSquares = width > 4 && Math.sqrt(width) % 1 == 0 || lists.size() > width;
        return width >= Row.LEAST_ORDER && !areWholeSquares && lists.stream().allMatch(list -> list.width() == width);
    }
}
