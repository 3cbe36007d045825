package org.magicsquares.web.verify;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Fault;
import org.magicsquares.algorithm.verify.LineSums;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.service.verify.Divergence;
import org.magicsquares.service.verify.VerifyService;

/**
 * What a grid is. Past order 1,000 it is never held whole, and what cannot be known that way is null.
 *
 * @param n The order.
 * @param magic Whether it has equalSums and is distinct.
 * @param equalSums Whether all rows, all columns and both diagonals have one total.
 * @param semiMagic Whether all rows and all columns have one total.
 * @param distinct Whether no number occurs twice.
 * @param normal Whether the numbers are exactly 1 to n².
 * @param magicConstant The total when equalSums, else null.
 * @param product What every line of a multiplicative square multiplies to; else null.
 * @param summary The verdict in words, naming the lines and numbers at fault.
 * @param problems The first 100 faults.
 * @param problemCount How many faults there are in all.
 * @param repair The one changed cell, or the one exchanged pair, that makes the grid magic; else empty.
 * @param properties Those that hold, of associative, pandiagonal, ultramagic, compact, most-perfect, concentric,
 *     bimagic, trimagic, franklin, multiplicative, prime and antimagic.
 * @param matches The methods that give this square, up to rotation and reflection.
 * @param patterns At order 4 with equal sums; else null.
 * @param divergence Where the grid first leaves the method that was named; null if it does not, or if none was.
 * @param standardForm Frénicle's form of a magic square, to order 100; else null.
 * @param notes What was skipped or assumed in reading.
 * @param square The grid as it was read, to order 100; else null.
 */
@Schema(name = "Verdict")
record VerdictResponse(
        int n,
        @Nullable Boolean magic,
        boolean equalSums,
        boolean semiMagic,
        @Nullable Boolean distinct,
        boolean normal,
        @Nullable BigFraction magicConstant,
        String summary,
        @Nullable BigFraction product,
        Sums sums,
        List<FaultResponse> problems,
        @Nullable Long problemCount,
        @Nullable List<Change> repair,
        @Nullable List<String> properties,
        @Nullable List<Match> matches,
        @Nullable PatternsResponse patterns,
        @Nullable DivergenceResponse divergence,
        @Nullable List<List<@Nullable BigFraction>> standardForm,
        List<String> notes,
        @Nullable List<List<@Nullable BigFraction>> square) {

    /**
     * The total of every line.
     *
     * @param rows From the top.
     * @param columns From the left.
     * @param diagonal From the top left corner.
     * @param antidiagonal From the top right corner.
     */
    record Sums(List<BigFraction> rows, List<BigFraction> columns, BigFraction diagonal, BigFraction antidiagonal) {}

    /**
     * One reason why the grid is not magic. The fields that do not apply are absent.
     *
     * @param kind What is wrong.
     * @param index Which row or column, from 1.
     * @param sum What the line adds to.
     * @param expected The commonest total.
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
            @Nullable BigFraction sum,
            @Nullable BigFraction expected,
            @Nullable BigFraction value,
            @Nullable List<Place> cells,
            String message) {

        static FaultResponse of(Fault fault, Notation notation) {
            if (fault instanceof Fault.WrongSum wrong) {
                Line.Kind kind = wrong.line().kind();
                Integer index = kind == Line.Kind.ROW || kind == Line.Kind.COLUMN
                        ? Integer.valueOf(wrong.line().index() + 1)
                        : null;
                return new FaultResponse(
                        Words.id(kind), index, wrong.sum(), wrong.expected(), null, null, fault.message(notation));
            }
            if (fault instanceof Fault.Repeated repeated) {
                return new FaultResponse(
                        "repeated",
                        null,
                        null,
                        null,
                        repeated.value(),
                        mapped(repeated.cells(), Place::of),
                        fault.message(notation));
            }
            return new FaultResponse(
                    "missing", null, null, null, ((Fault.Missing) fault).value(), null, fault.message(notation));
        }
    }

    /**
     * A cell.
     *
     * @param row The row, from 1.
     * @param column The column, from 1.
     */
    record Place(int row, int column) {
        static Place of(Position cell) {
            return new Place(cell.row() + 1, cell.column() + 1);
        }
    }

    /**
     * A cell to change.
     *
     * @param row The row, from 1.
     * @param column The column, from 1.
     * @param found What it holds.
     * @param expected What it should hold.
     */
    record Change(int row, int column, BigFraction found, BigFraction expected) {}

    /**
     * A method whose square, after the symmetry, is the grid.
     *
     * @param method The method's id.
     * @param symmetry identity, rotate-90, rotate-180, rotate-270 (clockwise), flip-left-right, flip-up-down, transpose
     *     or antitranspose.
     * @param first The number that stands for the method's 1.
     * @param increment The difference from each number to the next.
     */
    record Match(String method, String symmetry, BigFraction first, BigFraction increment) {}

    /**
     * The smallest number that is out of place, in the rotation or reflection of the method that agrees longest.
     *
     * @param value The number.
     * @param found Where it is; null if it is missing.
     * @param expected Where the method puts it.
     * @param symmetry The rotation or reflection, as in a match.
     * @param text All that in words, with the rule that places the number.
     */
    @Schema(name = "Divergence")
    record DivergenceResponse(BigFraction value, @Nullable Place found, Place expected, String symmetry, String text) {
        static DivergenceResponse of(Divergence at) {
            return new DivergenceResponse(
                    at.value(),
                    at.found() == null ? null : Place.of(at.found()),
                    Place.of(at.expected()),
                    Words.id(at.symmetry()),
                    at.text());
        }
    }

    static VerdictResponse of(VerifyService.Report report) {
        Verdict verdict = report.verdict();
        LineSums sums = verdict.sums();
        return new VerdictResponse(
                sums.order(),
                verdict.magic(),
                sums.allEqual(),
                sums.semiMagic(),
                verdict.distinct(),
                verdict.normal(),
                sums.allEqual() ? sums.commonest() : null,
                verdict.summary(),
                verdict.product(),
                new Sums(sums.rows(), sums.columns(), sums.diagonal(), sums.antidiagonal()),
                Lists.transform(verdict.faults(), fault -> FaultResponse.of(fault, report.notation())),
                verdict.faultCount(),
                mapped(
                        verdict.repair(),
                        change -> new Change(
                                change.position().row() + 1,
                                change.position().column() + 1,
                                change.found(),
                                change.expected())),
                mapped(verdict.properties(), Words::id),
                mapped(
                        report.matches(),
                        match -> new Match(
                                match.method(), Words.id(match.symmetry()), match.first(), match.increment())),
                report.patterns() == null ? null : PatternsResponse.of(report.patterns()),
                report.divergence() == null ? null : DivergenceResponse.of(report.divergence()),
                report.standardForm() == null ? null : report.standardForm().asLists(),
                report.notes(),
                report.square() == null ? null : report.square().asLists());
    }

    private static <A, B> @Nullable List<B> mapped(@Nullable List<A> items, Function<A, B> mapping) {
        return items == null ? null : items.stream().map(mapping).toList();
    }
}
