package org.magicsquares.web.verify;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.magicsquares.algorithm.verify.Patterns;

/**
 * The sets of four cells that have the total, in a square of order 4.
 *
 * @param ways How many such sets there are.
 * @param named Those that have a name.
 */
@Schema(name = "Patterns")
public record PatternsResponse(int ways, List<NamedPattern> named) {
    /**
     * Four cells that have the total.
     *
     * @param name corners, centre, quadrant, opposite-sides, block, broken-diagonal or corners-of-3x3.
     * @param cells The four.
     */
    record NamedPattern(String name, List<CellResponse> cells) {}

    public static PatternsResponse of(Patterns patterns) {
        return new PatternsResponse(
                patterns.ways(),
                Lists.transform(
                        patterns.named(),
                        each -> new NamedPattern(each.name(), Lists.transform(each.cells(), CellResponse::of))));
    }
}
