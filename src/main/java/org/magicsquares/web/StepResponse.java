package org.magicsquares.web;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Step;

@Schema(name = "Step", description = "One thing that a person does on paper.")
record StepResponse(
        @Schema(description = "The kind of step, such as start, wrap, exchange or last-blank.")
        String rule,

        @Schema(description = "The step in plain words.") String text,

        @Schema(description = "The cells that it writes, over whatever they held. Some steps write none.")
        List<Written> cells) {

    @Schema(name = "WrittenCell", description = "A number written in a cell.")
    record Written(
            @Schema(description = "The row, from 1.") int row,
            @Schema(description = "The column, from 1.") int column,
            @Schema(description = "The number.") BigFraction value) {}

    static List<StepResponse> of(List<Step> steps) {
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
