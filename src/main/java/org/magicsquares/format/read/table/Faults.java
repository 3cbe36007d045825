package org.magicsquares.format.read.table;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;

/** Says why some rows are not a square, and names the line at fault. */
public final class Faults {
    /** "2 ½" or "2 1/2". */
    private static final Pattern SPACED_MIXED_NUMBER = Pattern.compile("(?<![\\d/.])\\d++ (?:[¼-¾⅐-⅞]|\\d++/\\d++)");

    private static final String NO_GRID = "The body holds no squares";

    private Faults() {}

    /** @param block rows that are no square, with their typos among the cells */
    static Refusal of(Table block, SquareFinder finder) {
        for (Row row : block.rows()) {
            if (row.fault() != null) {
                return unreadable(row);
            }
        }
        Table aligned = finder.tidied(block);
        if (aligned.isEmpty()) {
            return unreadable(block.rows().get(0).withLabelAsCell());
        }
        Window box = aligned.boundingBox();
        Table table = finder.crop(aligned, box).withoutEmptyRows();
        if (finder.sheet() && (box.height() < 3 || table.hasEmptyCells())) {
            return new Refusal(
                    Refusal.Kind.NOT_SQUARE,
                    "From %s the filled cells span %s and %s, which does not show where the square is. %s",
                    table.place(),
                    Words.count(box.height(), "row"),
                    Words.count(box.width(), "column"),
                    adviceForSheet(table));
        }
        return ofShape(table);
    }

    private static String adviceForSheet(Table table) {
        if (table.has(CellType.MERGED)) {
            return "Some are merged: unmerge them, so that each number has one cell.";
        }
        return table.any(row -> row.is(Row.Trait.BORDERED))
                ? "Move what stands beside its borders further away, or delete it."
                : "Put borders on its cells, or ? in each blank.";
    }

    public static Refusal ofShape(Table table) {
        List<Row> rows = table.rows();
        if (table.width() > table.height()
                && !table.any(row -> row.width() - mixedNumbers(row).size() != table.height())) {
            return splitNumber(rows.stream().max(comparingInt(Row::width)).orElseThrow());
        }
        // Where blanks have been lost, the rows that are as long as the grid is tall are right, however few they are.
        int width = table.width() == table.height() ? table.width() : table.usualWidth();
        for (int k = 0; k < rows.size(); k++) {
            if (rows.get(k).fault() != null) {
                return unreadable(rows.get(k));
            }
            if (rows.get(k).width() != width) {
                return ragged(rows.get(k), k, width);
            }
        }
        return rows.size() == width
                ? unlike(rows.get(width - 1), "is not like the rows above it. Label all the rows, or none.")
                : notSquare(table.place(), rows.size(), width);
    }

    /** @param list a row whose cells are too few or too many for a square */
    public static Refusal ofList(Row list) {
        if (list.fault() != null) {
            return unreadable(list);
        }
        return list.place().unreadable("a list of %s does not fill a square.", Words.count(list.width(), "number"));
    }

    /** The pairs of cells in a row, typed with spaces between all its cells, that may each be one number. */
    private static List<String> mixedNumbers(Row row) {
        String typed = row.typed();
        if (typed == null || row.is(Row.Trait.SEPARATE_CELLS) || typed.strip().split(" +", -1).length != row.width()) {
            return List.of();
        }
        return SPACED_MIXED_NUMBER
                .matcher(typed)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static Refusal splitNumber(Row row) {
        return new Refusal(
                Refusal.Kind.NOT_SQUARE,
                "The grid is not square if %s on %s is two cells. If it is one number, put commas between the cells.",
                Words.quote(mixedNumbers(row).get(0)),
                row.place());
    }

    /** @param likeliest the line of words that is likeliest to have been meant as a row, if there is any */
    public static Refusal noGrid(@Nullable Line likeliest, Notes.@Nullable ErrorLine crash) {
        if (crash != null) {
            return new Refusal(Refusal.Kind.UNREADABLE_GRID, NO_GRID + ". %s", crash.saidOf("It"));
        }
        String found = "";
        if (likeliest instanceof Row row && row.withLabelAsCell().fault() != null) {
            found = " " + unreadable(row.withLabelAsCell()).detail();
        } else if (likeliest instanceof Line.Caption words) {
            boolean mayBeCells = words.kind() != Line.Caption.Kind.COMMENT && Row.DIGIT.matchesAnyOf(words.text());
            String what = mayBeCells
                    ? " No line is a row of numbers. The first is "
                    : " It has only words and comments, such as ";
            found = what + words.place() + ": " + Words.quote(words.text()) + ".";
        }
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                NO_GRID + "%s.%s Send a grid, such as 8 1 6; 3 5 7; 4 9 2.",
                likeliest == null ? " and no numbers" : "",
                found);
    }

    /** Whether a refusal is one that {@link #noGrid} made. */
    public static boolean isNoGrid(Refusal refusal) {
        return refusal.detail().startsWith(NO_GRID);
    }

    /** @param first the first of so many lines, which each hold one long number */
    public static Refusal runTogether(Row first, int lines) {
        return first.place()
                .unreadable(
                        "%s is one number, as each of these %d lines is, but they look like rows whose cells run together. Put spaces between the cells. If each line is one cell, give the order.",
                        first.quoted(), lines);
    }

    /** The same refusal, which also names a line next to the rows that was not taken for one of them. */
    public static Refusal besideWords(Refusal why, String line) {
        return new Refusal(
                why.kind(),
                "%s The line next to it, %s, was not read as one of its rows.",
                why.detail(),
                Words.quote(line));
    }

    public static Refusal loneCell(Row lone) {
        return new Refusal(
                Refusal.Kind.NOT_SQUARE,
                "The grid is ragged: %s has only %s, which may be one of its cells. Take it out, or give every row as many cells, with ? for a blank.",
                lone.place(),
                lone.quoted());
    }

    public static Refusal unreadable(Row row) {
        return row.fault() != null
                ? row.place().unreadable("%s", row.fault())
                : unlike(row, "is not a row of the grid. Write cells like 12, -3, 0.5 or 7/3.");
    }

    private static Refusal unlike(Row row, String why) {
        return row.place().unreadable("%s %s", row.quoted(), why);
    }

    /** @param index the row's place in the grid, from 0 */
    public static Refusal ragged(Row row, long index, int width) {
        String where = row.place().equals(new Place("row", index + 1))
                ? row.place().toString()
                : "row " + (index + 1) + " of the grid, on " + row.place() + ",";
        return new Refusal(
                Refusal.Kind.NOT_SQUARE,
                "The grid is ragged: %s has %s where others have %,d: %s. Give every row as many cells, with ? for a blank.",
                where,
                Words.count(row.width(), "cell"),
                width,
                row.quoted());
    }

    public static Refusal notSquare(Place start, long height, int width) {
        return new Refusal(
                Refusal.Kind.NOT_SQUARE,
                "The grid that starts on %s is not square: it has %s of %s. Send as many rows as columns.",
                start,
                Words.count(height, "row"),
                Words.count(width, "cell"));
    }

    /** The numbers of rows that are square as they stand, whatever else is wrong with them. */
    public static @Nullable Grid cells(Table block) {
        Table rows =
                new Table(block.rows().stream().filter(row -> !row.isSpacer()).toList());
        if (rows.isEmpty()) {
            return null;
        }
        Window box = rows.boundingBox();
        boolean square = rows.height() == box.width() && !rows.any(row -> row.width() < box.right());
        return square ? rows.map(row -> row.slice(box.left(), box.right())).grid() : null;
    }
}
