package org.magicsquares.web.square;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;

/**
 * One thing that a person does on paper.
 *
 * @param rule The kind of step, such as start, wrap, exchange or last-blank.
 * @param text The step in plain words. Equations have a line each.
 * @param cells The cells that it writes, over whatever they held. Some steps write none.
 * @param marks What to draw on the grid from this step on, in place of any earlier marks. If absent, those stay.
 * @param helpers What it writes in tables beside the grid; absent if nothing.
 * @param expressions The cells that it writes in terms of letters; absent if none.
 */
@Schema(name = "Step")
public record StepResponse(
        String rule,
        String text,
        List<Written> cells,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        List<Mark> marks,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        List<Helper> helpers,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        List<Expression> expressions) {
    /**
     * A number written in a cell.
     *
     * @param row The row, from 1.
     * @param column The column, from 1.
     * @param value The number.
     */
    @Schema(name = "WrittenCell")
    public record Written(int row, int column, BigFraction value) {}

    /**
     * An expression written in a cell.
     *
     * @param row The row, from 1.
     * @param column The column, from 1.
     * @param value The expression, such as 2x+1.
     */
    @Schema(name = "WrittenExpression")
    public record Expression(int row, int column, String value) {}

    /**
     * A rectangle of cells: outlined and labelled or, with an empty label, shaded.
     *
     * @param row Its top row, from 1.
     * @param column Its left column, from 1.
     * @param rows Its height.
     * @param columns Its width.
     * @param label What the sentences call it, such as L, U or X.
     */
    public record Mark(int row, int column, int rows, int columns, String label) {}

    /**
     * A table beside the grid, which stays from the first step that writes in it.
     *
     * @param name Its name, the same in every step.
     * @param rows Its height.
     * @param columns Its width.
     * @param cells What this step writes in it.
     */
    public record Helper(String name, int rows, int columns, List<Written> cells) {}

    public static List<StepResponse> of(List<Step> steps) {
        return Lists.transform(
                steps,
                step -> new StepResponse(
                        step.rule(),
                        step.text(),
                        written(step.cells()),
                        Lists.transform(step.marks(), StepResponse::mark),
                        Lists.transform(
                                step.helpers(),
                                each -> new Helper(each.name(), each.rows(), each.columns(), written(each.cells()))),
                        Lists.transform(
                                step.expressions(),
                                each -> new Expression(
                                        each.position().row() + 1,
                                        each.position().column() + 1,
                                        each.text()))));
    }

    private static Mark mark(Step.Mark mark) {
        Window area = mark.area();
        return new Mark(area.top() + 1, area.left() + 1, area.height(), area.width(), mark.label());
    }

    private static List<Written> written(List<Step.Cell> cells) {
        return Lists.transform(
                cells,
                cell -> new Written(cell.position().row() + 1, cell.position().column() + 1, cell.value()));
    }
}
