package org.magicsquares.web.square;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Step;

/**
 * One thing that a person does on paper.
 *
 * @param rule The kind of step, such as start, wrap, exchange or last-blank.
 * @param text The step in plain words.
 * @param cells The cells that it writes, over whatever they held. Some steps write none.
 */
@Schema(name = "Step")
public record StepResponse(String rule, String text, List<Written> cells) {

    /**
     * A number written in a cell.
     *
     * @param row The row, from 1.
     * @param column The column, from 1.
     * @param value The number.
     */
    @Schema(name = "WrittenCell")
    public record Written(int row, int column, BigFraction value) {}

    public static List<StepResponse> of(List<Step> steps) {
        return Lists.transform(
                steps,
                step -> new StepResponse(
                        step.rule(),
                        step.text(),
                        Lists.transform(
                                step.cells(),
                                cell -> new Written(
                                        cell.position().row() + 1,
                                        cell.position().column() + 1,
                                        cell.value()))));
    }
}
