package org.magicsquares.algorithm.construct;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

/** The grid that a procedure is carried out on. It records each step as it is taken. */
final class StepRecorder {

    private final int order;
    private final long[] cells;
    private final List<Step> steps = new ArrayList<>();
    private List<Step.Cell> written = new ArrayList<>();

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

    void exchange(int row, int column, int otherRow, int otherColumn) {
        long held = at(row, column);
        write(row, column, at(otherRow, otherColumn));
        write(otherRow, otherColumn, held);
    }

    /** Ends a step: everything written since the last one belongs to it. */
    void endStep(String rule, String template, Object... arguments) {
        steps.add(new Step(rule, Words.format(template, arguments), written));
        written = new ArrayList<>();
    }

    List<Step> steps() {
        return steps;
    }
}
