package org.magicsquares.algorithm.square;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * One thing that a person does on paper: the rule, a sentence, and the cells written.
 *
 * @param marks what to draw on the grid from this step on, in place of any earlier marks; if none, those stay
 * @param helpers what this step writes in tables beside the grid
 * @param expressions the cells that it writes in terms of letters
 */
public record Step(
        String rule,
        String text,
        List<Cell> cells,
        List<Mark> marks,
        List<Helper> helpers,
        List<Expression> expressions) {
    public Step {
        cells = List.copyOf(cells);
        marks = List.copyOf(marks);
        helpers = List.copyOf(helpers);
        expressions = List.copyOf(expressions);
    }

    public Step(String rule, String text, List<Cell> cells) {
        this(rule, text, cells, List.of(), List.of(), List.of());
    }

    @Override
    public String toString() {
        return text;
    }

    public record Cell(Position position, BigFraction value) {}

    /** @param text such as "2x+1" */
    public record Expression(Position position, String text) {}

    /** A rectangle of cells: outlined and labelled or, with an empty label, shaded. */
    public record Mark(Window area, String label) {}

    /** Cells of a table, which is known by its name, and stays from the first step that writes in it. */
    public record Helper(String name, int rows, int columns, List<Cell> cells) {
        public Helper {
            cells = List.copyOf(cells);
        }
    }
}
