package org.magicsquares.algorithm.figure;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The paper on which a figure is drawn. It turns a picture of the cells' numbers into their places. */
enum Lattice {
    /** A picture's columns are as far apart as its rows. */
    SQUARE(1, 1),
    /** Neighbours in a row are two columns apart, and make a triangle of equal sides with the cell between them in the next row. */
    TRIANGULAR(0.5, Math.sqrt(3) / 2);

    private static final double PRECISION = 10_000;

    private final double columnWidth;
    private final double rowHeight;

    Lattice(double columnWidth, double rowHeight) {
        this.columnWidth = columnWidth;
        this.rowHeight = rowHeight;
    }

    /** @param picture rows of equal length, which hold a cell's number or a dot at each place */
    List<Figure.Point> places(String picture) {
        List<String[]> rows =
                picture.lines().map(row -> row.strip().split(" +")).toList();
        double longerSide = Math.max((rows.get(0).length - 1) * columnWidth, (rows.size() - 1) * rowHeight);
        SortedMap<Integer, Figure.Point> places = new TreeMap<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length; column++) {
                String mark = rows.get(row)[column];
                if (!mark.equals(".")) {
                    double x = rounded(column * columnWidth / longerSide);
                    double y = rounded(row * rowHeight / longerSide);
                    places.put(Integer.valueOf(mark), new Figure.Point(x, y));
                }
            }
        }
        return List.copyOf(places.values());
    }

    private static double rounded(double coordinate) {
        return Math.round(coordinate * PRECISION) / PRECISION;
    }
}
