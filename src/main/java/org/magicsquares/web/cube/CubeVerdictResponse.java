package org.magicsquares.web.cube;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.CubeVerdict;
import org.magicsquares.service.cube.CubeService;

/**
 * What a cube is.
 *
 * @param n The order.
 * @param magic Whether all rows, columns, pillars and the four space diagonals have one total, and no number occurs twice.
 * @param normal Whether the numbers are exactly 1 to n³.
 * @param magicConstant The total if all those lines have it, else null.
 * @param properties Those that hold, of associative and perfect.
 * @param summary The verdict in words, naming the lines and numbers at fault.
 * @param notes What was skipped or assumed in reading.
 */
@Schema(name = "CubeVerdict")
record CubeVerdictResponse(
        int n,
        boolean magic,
        boolean normal,
        @Nullable BigFraction magicConstant,
        List<String> properties,
        String summary,
        List<String> notes) {

    static CubeVerdictResponse of(CubeService.Checked checked) {
        CubeVerdict verdict = checked.verdict();
        return new CubeVerdictResponse(
                verdict.order(),
                verdict.magic(),
                verdict.normal(),
                verdict.magicConstant(),
                Words.ids(verdict.properties()),
                verdict.summary(),
                checked.notes());
    }
}
