package org.magicsquares.algorithm.construct;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;

/** The grid that a procedure is carried out on. It records each step as it is taken. */
final class StepRecorder {
    interface CellValue {
        long at(int row, int column);
    }

    private final int order;
    private final long[] cells;
    private final List<Step> steps = new ArrayList<>();
    private List<Step.Cell> written = new ArrayList<>();
    private List<Step.Mark> marks = new ArrayList<>();
    private List<Step.Helper> helpers = new ArrayList<>();

    StepRecorder(int order) {
        this.order = order;
        this.cells = new long[order * order];
    }

    /** The finished grid of another procedure, for one that builds on it. */
    static StepRecorder after(List<Step> steps, int order) {
        StepRecorder recorder = new StepRecorder(order);
        for (Step step : steps) {
            step.cells()
                    .forEach(cell -> recorder.cells[cell.position().index(order)] =
                            cell.value().longValue());
        }
        return recorder;
    }

    /** The number in a cell, or 0 while it is empty. */
    long at(int row, int column) {
        return cells[row * order + column];
    }

    void write(int row, int column, long value) {
        cells[row * order + column] = value;
        written.add(new Step.Cell(new Position(row, column), BigFraction.of(value)));
    }

    /** Writes a whole row, from the left. */
    void writeRow(int row, CellValue cell) {
        for (int column = 0; column < order; column++) {
            write(row, column, cell.at(row, column));
        }
    }

    /** Copies a smaller square into an area of its size, adding one amount to every number. */
    void copy(CellValue source, Window area, long added) {
        for (int row = 0; row < area.height(); row++) {
            for (int column = 0; column < area.width(); column++) {
                write(area.top() + row, area.left() + column, source.at(row, column) + added);
            }
        }
    }

    void exchange(int row, int column, int otherRow, int otherColumn) {
        long held = at(row, column);
        write(row, column, at(otherRow, otherColumn));
        write(otherRow, otherColumn, held);
    }

    void mark(Window area, String label) {
        marks.add(new Step.Mark(area, label));
    }

    /** Writes part of a square table beside the grid. */
    void aside(String name, int side, Window part, CellValue cell) {
        aside(name, side, side, part, cell);
    }

    /** Writes a list beside the grid, as a table of one row. */
    void asideList(String name, IntUnaryOperator entry) {
        aside(name, 1, order, new Window(0, 0, 1, order), (row, column) -> entry.applyAsInt(column));
    }

    /** Writes the whole of a square table beside the grid. */
    void aside(String name, int side, CellValue cell) {
        aside(name, side, new Window(0, 0, side, side), cell);
    }

    void aside(String name, int rows, int columns, Window part, CellValue cell) {
        List<Step.Cell> values = IntStream.range(0, (int) part.cells())
                .mapToObj(k -> new Position(part.top() + k / part.width(), part.left() + k % part.width()))
                .map(place -> new Step.Cell(place, BigFraction.of(cell.at(place.row(), place.column()))))
                .toList();
        helpers.add(new Step.Helper(name, rows, columns, values));
    }

    /** Ends a step: everything written since the last one belongs to it. */
    void endStep(String rule, String template, Object... arguments) {
        steps.add(new Step(rule, Words.format(template, arguments), written, marks, helpers, List.of()));
        written = new ArrayList<>();
        marks = new ArrayList<>();
        helpers = new ArrayList<>();
    }

    List<Step> steps() {
        return steps;
    }
}
