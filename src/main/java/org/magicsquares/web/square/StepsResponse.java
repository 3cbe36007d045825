package org.magicsquares.web.square;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.magicsquares.service.square.SquareService;

/**
 * A construction, as a person carries it out.
 *
 * @param n The order.
 * @param method The method that ran: never auto or an alias.
 * @param steps Writing each step's cells in turn into an empty grid gives the square.
 */
@Schema(name = "Steps")
record StepsResponse(int n, String method, List<StepResponse> steps) {
    static StepsResponse of(int order, SquareService.Explanation explanation) {
        return new StepsResponse(order, explanation.method(), StepResponse.of(explanation.steps()));
    }
}
