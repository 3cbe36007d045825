package org.magicsquares.algorithm.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;

/** A straight line of cells that goes right through a cube. */
record CubeLine(CubeCell start, CubeCell step) {

    private static final CubeCell ALONG_ROW = new CubeCell(0, 0, 1);
    private static final CubeCell DOWN_COLUMN = new CubeCell(0, 1, 0);
    private static final CubeCell THROUGH_LAYERS = new CubeCell(1, 0, 0);

    /** The lines of a magic cube: the rows, the columns, the pillars, and then the four space diagonals. */
    static List<CubeLine> ofMagicCube(int order) {
        List<CubeLine> rows = new ArrayList<>();
        List<CubeLine> columns = new ArrayList<>();
        List<CubeLine> pillars = new ArrayList<>();
        for (int i = 0; i < order; i++) {
            for (int j = 0; j < order; j++) {
                rows.add(new CubeLine(new CubeCell(i, j, 0), ALONG_ROW));
                columns.add(new CubeLine(new CubeCell(i, 0, j), DOWN_COLUMN));
                pillars.add(new CubeLine(new CubeCell(0, i, j), THROUGH_LAYERS));
            }
        }
        int last = order - 1;
        List<CubeLine> spaceDiagonals = List.of(
                new CubeLine(new CubeCell(0, 0, 0), new CubeCell(1, 1, 1)),
                new CubeLine(new CubeCell(0, 0, last), new CubeCell(1, 1, -1)),
                new CubeLine(new CubeCell(0, last, 0), new CubeCell(1, -1, 1)),
                new CubeLine(new CubeCell(0, last, last), new CubeCell(1, -1, -1)));
        return Stream.of(rows, columns, pillars, spaceDiagonals)
                .flatMap(List::stream)
                .toList();
    }

    /** The two diagonals of each of the 3n planes that are parallel to a face. */
    static List<CubeLine> planeDiagonals(int order) {
        int last = order - 1;
        List<CubeLine> lines = new ArrayList<>();
        for (int plane = 0; plane < order; plane++) {
            lines.add(new CubeLine(new CubeCell(plane, 0, 0), new CubeCell(0, 1, 1)));
            lines.add(new CubeLine(new CubeCell(plane, 0, last), new CubeCell(0, 1, -1)));
            lines.add(new CubeLine(new CubeCell(0, plane, 0), new CubeCell(1, 0, 1)));
            lines.add(new CubeLine(new CubeCell(0, plane, last), new CubeCell(1, 0, -1)));
            lines.add(new CubeLine(new CubeCell(0, 0, plane), new CubeCell(1, 1, 0)));
            lines.add(new CubeLine(new CubeCell(0, last, plane), new CubeCell(1, -1, 0)));
        }
        return lines;
    }

    boolean isDiagonal() {
        return !List.of(ALONG_ROW, DOWN_COLUMN, THROUGH_LAYERS).contains(step);
    }

    /** The index of the cell that is k steps along it. */
    int cell(int k, int order) {
        return start.index(order) + k * step.index(order);
    }

    IntStream cells(int order) {
        return IntStream.range(0, order).map(k -> cell(k, order));
    }

    String inWords(int order) {
        if (step.equals(ALONG_ROW)) {
            return Words.format("row %d of layer %d", start.row() + 1, start.layer() + 1);
        }
        if (step.equals(DOWN_COLUMN)) {
            return Words.format("column %d of layer %d", start.column() + 1, start.layer() + 1);
        }
        if (step.equals(THROUGH_LAYERS)) {
            return "the pillar through " + new Position(start.row(), start.column()).inWords();
        }
        boolean isSpaceDiagonal = step.layer() != 0 && step.row() != 0 && step.column() != 0;
        if (isSpaceDiagonal) {
            return Words.format(
                    "the space diagonal from the %s %s of layer 1",
                    step.row() > 0 ? "top" : "bottom", step.column() > 0 ? "left" : "right");
        }
        return "the diagonal from " + start.inWords() + " to "
                + CubeCell.of(cell(order - 1, order), order).inWords();
    }
}
