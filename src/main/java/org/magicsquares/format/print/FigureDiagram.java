package org.magicsquares.format.print;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.figure.puzzle.FigurePuzzle;
import org.magicsquares.algorithm.square.Exact;

/** Draws a figure as circles, joined along its lines. A cell's size is a circle's diameter. */
record FigureDiagram(Figure figure, List<FigurePuzzle> puzzles) implements Diagram {

    /** From the centre of a circle to that of its nearest neighbour, in diameters. The rest of it shows the line. */
    private static final float PITCH = 1.28f;

    /** The thickness of a line and of a circle's rim, and {@code TYPE_SIZE} that of the numbers, as parts of a diameter. */
    private static final float THICKNESS = 0.025f;

    private static final float TYPE_SIZE = 0.48f;

    @Override
    public float legibleCell(PdfCanvas page) {
        return GridPainter.LEGIBLE_TYPE / TYPE_SIZE;
    }

    @Override
    public int longestLine() {
        return String.valueOf(figure.size()).length();
    }

    @Override
    public float columns() {
        return extent(Figure.Point::x);
    }

    @Override
    public float rows() {
        return extent(Figure.Point::y);
    }

    private float extent(ToDoubleFunction<Figure.Point> axis) {
        return 1
                + scale()
                        * (float)
                                figure.cells().stream().mapToDouble(axis).max().orElseThrow();
    }

    /** How many diameters one unit of the figure's coordinates is. */
    private float scale() {
        double nearest = Double.MAX_VALUE;
        for (int cell = 0; cell < figure.size(); cell++) {
            for (int other = 0; other < cell; other++) {
                nearest = Math.min(
                        nearest,
                        figure.cells().get(cell).distanceTo(figure.cells().get(other)));
            }
        }
        return PITCH / (float) nearest;
    }

    /** Few, so that the type is large enough for the youngest. A longer bank takes more lines. */
    @Override
    public int charactersInBankLine() {
        return 15;
    }

    @Override
    public float indent(float cell) {
        return 0;
    }

    @Override
    public void drawPuzzle(PdfCanvas page, int puzzle, float left, float top, float cell) throws IOException {
        draw(page, puzzles.get(puzzle), false, centres(left, top, cell), cell);
    }

    @Override
    public void drawAnswer(PdfCanvas page, int puzzle, float left, float top, float cell) throws IOException {
        draw(page, puzzles.get(puzzle), true, centres(left, top, cell), cell);
    }

    private List<Point2D.Float> centres(float left, float top, float cell) {
        float unit = scale() * cell;
        return figure.cells().stream()
                .map(place -> new Point2D.Float(
                        left + cell / 2 + (float) place.x() * unit, top + cell / 2 + (float) place.y() * unit))
                .toList();
    }

    /** The circles are opaque, and hide the parts of the lines that run under them. */
    private void draw(PdfCanvas page, FigurePuzzle puzzle, boolean solved, List<Point2D.Float> centres, float diameter)
            throws IOException {
        float thickness = THICKNESS * diameter;
        for (List<Integer> line : figure.lines()) {
            Point2D.Float from = centres.get(line.get(0));
            Point2D.Float to = centres.get(line.get(line.size() - 1));
            page.line(thickness, from.x, from.y, to.x, to.y);
        }
        for (int cell = 0; cell < figure.size(); cell++) {
            Point2D.Float centre = centres.get(cell);
            boolean isClue = puzzle.clues().get(cell) != null;
            page.circle(
                    thickness,
                    solved && isClue ? AnswerKey.SHADE : Color.WHITE,
                    centre.x,
                    centre.y,
                    (diameter - thickness) / 2);
            if (solved || isClue) {
                GridPainter.writeAt(
                        page, Exact.text(puzzle.solution().get(cell)), centre.x, centre.y, TYPE_SIZE * diameter);
            }
        }
    }
}
