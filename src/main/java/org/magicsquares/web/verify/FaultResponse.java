package org.magicsquares.web.verify;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.AlgebraVerdict;
import org.magicsquares.algorithm.verify.Fault;

/**
 * One reason why the grid is not magic. The fields that do not apply are absent.
 *
 * @param kind What is wrong.
 * @param index Which row or column, from 1.
 * @param sum What the line adds to, or multiplies to.
 * @param expected The requiredTotal if there is one, and else the commonest total.
 * @param value The number that is repeated or missing.
 * @param cells The first 100 places of a repeated number.
 * @param message The fault in a sentence.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "Fault")
record FaultResponse(
        @Schema(allowableValues = {"row", "column", "diagonal", "antidiagonal", "repeated", "missing"})
        String kind,

        @Nullable Integer index,
        @Nullable Object sum,
        @Nullable Object expected,
        @Nullable Object value,
        @Nullable List<CellResponse> cells,
        String message) {

    static FaultResponse of(Fault fault, Notation notation) {
        String message = fault.message(notation);
        if (fault instanceof Fault.WrongSum wrong) {
            return wrongSum(wrong.line(), wrong.sum(), wrong.expected(), message);
        }
        if (fault instanceof Fault.Repeated repeated) {
            return repeated(repeated.value(), repeated.cells(), message);
        }
        return new FaultResponse("missing", null, null, null, ((Fault.Missing) fault).value(), null, message);
    }

    static FaultResponse of(AlgebraVerdict.Flaw fault, Notation notation) {
        String message = fault.message(notation);
        if (fault instanceof AlgebraVerdict.WrongSum wrong) {
            return wrongSum(
                    wrong.line(), wrong.sum().text(notation), wrong.expected().text(notation), message);
        }
        AlgebraVerdict.Repeated repeated = (AlgebraVerdict.Repeated) fault;
        return repeated(repeated.value().text(notation), repeated.cells(), message);
    }

    private static FaultResponse wrongSum(Line line, Object sum, Object expected, String message) {
        boolean numbered = line.kind() == Line.Kind.ROW || line.kind() == Line.Kind.COLUMN;
        Integer index = numbered ? Integer.valueOf(line.index() + 1) : null;
        return new FaultResponse(Words.id(line.kind()), index, sum, expected, null, null, message);
    }

    private static FaultResponse repeated(Object value, @Nullable List<Position> cells, String message) {
        return new FaultResponse(
                "repeated",
                null,
                null,
                null,
                value,
                cells == null ? null : Lists.transform(cells, CellResponse::of),
                message);
    }
}
