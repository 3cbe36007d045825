package org.magicsquares.format.read.block;

import static org.magicsquares.format.read.block.BlockEnds.LEAST_ORDER;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.block.SquareFinder.Empties;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Place;

/** @param band the next rows, which may hold several squares next to each other */
record SideBySide(Table band, BlockEnds ends, Expected expected) {
    /** @param place where it starts, with its column */
    record Part(Place place, Table table) {}

    /** A block for each square; none, if the band is not several. */
    List<Part> parts() {
        Cells top = band.cells(0);
        boolean divided = top.filled() < top.span();
        List<Part> parts = divided ? atEmptyColumns() : evenly();
        boolean several = parts.size() > 1
                && !expected.hasOrder(top.filled())
                && (divided ? areDividedSquares(parts) : areAdjacentSquares(parts));
        return several ? parts : List.of();
    }

    /** The parts between empty columns. None, if one is a single column: that is a margin, or the cells are spaced out. */
    private List<Part> atEmptyColumns() {
        int[] used = band.filledColumns();
        List<Part> parts = new ArrayList<>();
        int first = 0;
        for (int k = 1; k <= used.length; k++) {
            if (k == used.length || used[k] > used[k - 1] + 1) {
                if (k - first == 1) {
                    return List.of();
                }
                parts.add(part(used[first], used[k - 1] + 1));
                first = k;
            }
        }
        return parts;
    }

    /** The squares that the rows make if they are several times as wide as they are tall; else none. */
    private List<Part> evenly() {
        int n = band.height();
        int width = band.width();
        return n < LEAST_ORDER || width % n != 0 || width == n || band.any(row -> row.width() != width)
                ? List.of()
                : IntStream.range(0, width / n)
                        .mapToObj(k -> part(k * n, (k + 1) * n))
                        .toList();
    }

    private Part part(int from, int to) {
        Table part = band.map(row -> row.slice(from, to));
        part = part.isEmpty() ? band : part.withoutEmptyRows();
        return new Part(new Place(part.place() + ", column", from + 1), part);
    }

    private boolean areDividedSquares(List<Part> parts) {
        return parts.stream()
                        .anyMatch(part -> part.table.height() >= LEAST_ORDER
                                && ends.finder().findOrNull(part.table, Empties.MARGINS) != null)
                && !(expected.isPuzzle() && ends.square(0, Empties.BLANKS) != null)
                && !isTopOfOneSquare(false);
    }

    /** With no empty column, it takes the given order, a wider gap in every row, or parts that mostly have equal sums. */
    private boolean areAdjacentSquares(List<Part> parts) {
        boolean addUp = FlatLists.areMost(parts.size(), k -> parts.get(k).table.isSemiMagic())
                && !FlatLists.areMost(
                        band.height(), k -> FlatLists.foldsEvenly(band.rows().get(k)));
        boolean setApart = !band.any(row -> row.group() != band.height());
        return (addUp || setApart || expected.hasOrder(band.height())) && !isTopOfOneSquare(addUp);
    }

    /** Whether the band and the rows under it are one square that is printed in blocks, as a sudoku is. */
    private boolean isTopOfOneSquare(boolean partsAddUp) {
        BlockEnds.Block block = expected.hasOrder(band.height()) ? null : ends.square(0, Empties.MARGINS);
        if (block == null) {
            return false;
        }
        Table whole = block.square();
        boolean mostlyDifferent = 2 * whole.differentNumbers().size() > whole.height() * whole.height();
        return partsAddUp
                ? mostlyDifferent && whole.isSemiMagic()
                : mostlyDifferent || whole.has(CellType.BLANK) || whole.isSemiMagic();
    }

    /** A part's share of a title such as "Ann,,,,Bob", or all of one that does not divide so. */
    static @Nullable String title(@Nullable String title, int part, int parts) {
        String[] names = title == null ? new String[0] : title.split("[,; ]{2,}|\t+");
        return names.length == parts ? names[part] : title;
    }
}
