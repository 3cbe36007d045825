package org.magicsquares.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Fault;
import org.magicsquares.algorithm.verify.LineSums;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.service.VerifyService;

@Schema(
        name = "Verdict",
        description =
                "What a grid is. Past order 1,000 it is never held whole, and what cannot be known that way is null.")
record VerdictResponse(
        @Schema(description = "The order.") int n,

        @Schema(description = "Whether it has equalSums and is distinct.") @Nullable
        Boolean magic,

        @Schema(description = "Whether all rows, all columns and both diagonals have one total.")
        boolean equalSums,

        @Schema(description = "Whether all rows and all columns have one total.")
        boolean semiMagic,

        @Schema(description = "Whether no number occurs twice.") @Nullable
        Boolean distinct,

        @Schema(description = "Whether the numbers are exactly 1 to n².")
        boolean normal,

        @Schema(description = "The total when equalSums, else null.") @Nullable
        BigFraction magicConstant,

        @Schema(description = "The verdict in words, naming the lines and numbers at fault.")
        String summary,

        Sums sums,
        @Schema(description = "The first 100 faults.") List<FaultResponse> problems,

        @Schema(description = "How many faults there are in all.") @Nullable
        Long problemCount,

        @Schema(description = "The one changed cell, or the one exchanged pair, that makes the grid magic; else empty.")
        @Nullable
        List<Change> repair,

        @Schema(
                description =
                        "Those that hold, of associative, pandiagonal, ultramagic, compact, most-perfect, concentric, bimagic, trimagic, franklin, multiplicative, prime and antimagic.")
        @Nullable
        List<String> properties,

        @Schema(description = "The methods that give this square, up to rotation and reflection.") @Nullable
        List<Match> matches,

        @Schema(description = "Frénicle's form of a magic square, to order 100; else null.") @Nullable
        List<List<@Nullable BigFraction>> standardForm,

        @Schema(description = "What was skipped or assumed in reading.")
        List<String> notes,

        @Schema(description = "The grid as it was read, to order 100; else null.") @Nullable
        List<List<@Nullable BigFraction>> square) {

    @Schema(description = "The total of every line.")
    record Sums(
            @Schema(description = "From the top.") List<BigFraction> rows,
            @Schema(description = "From the left.") List<BigFraction> columns,

            @Schema(description = "From the top left corner.")
            BigFraction diagonal,

            @Schema(description = "From the top right corner.")
            BigFraction antidiagonal) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    @Schema(
            name = "Fault",
            description = "One reason why the grid is not magic. The fields that do not apply are absent.")
    record FaultResponse(
            @Schema(
                    description = "What is wrong.",
                    allowableValues = {"row", "column", "diagonal", "antidiagonal", "repeated", "missing"})
            String kind,

            @Schema(description = "Which row or column, from 1.") @Nullable
            Integer index,

            @Schema(description = "What the line adds to.") @Nullable
            BigFraction sum,

            @Schema(description = "The commonest total.") @Nullable
            BigFraction expected,

            @Schema(description = "The number that is repeated or missing.") @Nullable
            BigFraction value,

            @Schema(description = "The first 100 places of a repeated number.") @Nullable
            List<Place> cells,

            @Schema(description = "The fault in a sentence.")
            String message) {

        static FaultResponse of(Fault fault) {
            if (fault instanceof Fault.WrongSum wrong) {
                Line.Kind kind = wrong.line().kind();
                Integer index = kind == Line.Kind.ROW || kind == Line.Kind.COLUMN
                        ? Integer.valueOf(wrong.line().index() + 1)
                        : null;
                return new FaultResponse(
                        Words.id(kind), index, wrong.sum(), wrong.expected(), null, null, fault.message());
            }
            if (fault instanceof Fault.Repeated repeated) {
                return new FaultResponse(
                        "repeated",
                        null,
                        null,
                        null,
                        repeated.value(),
                        mapped(repeated.cells(), cell -> new Place(cell.row() + 1, cell.column() + 1)),
                        fault.message());
            }
            return new FaultResponse(
                    "missing", null, null, null, ((Fault.Missing) fault).value(), null, fault.message());
        }
    }

    @Schema(description = "A cell.")
    record Place(
            @Schema(description = "The row, from 1.") int row,
            @Schema(description = "The column, from 1.") int column) {}

    @Schema(description = "A cell to change.")
    record Change(
            @Schema(description = "The row, from 1.") int row,
            @Schema(description = "The column, from 1.") int column,
            @Schema(description = "What it holds.") BigFraction found,
            @Schema(description = "What it should hold.") BigFraction expected) {}

    @Schema(description = "A method whose square, after the symmetry, is the grid.")
    record Match(
            @Schema(description = "The method's id.") String method,

            @Schema(
                    description =
                            "identity, rotate-90, rotate-180, rotate-270 (clockwise), flip-left-right, flip-up-down, transpose or antitranspose.")
            String symmetry) {}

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
                new Sums(sums.rows(), sums.columns(), sums.diagonal(), sums.antidiagonal()),
                Lists.transform(verdict.faults(), FaultResponse::of),
                verdict.faultCount(),
                mapped(
                        verdict.repair(),
                        change -> new Change(
                                change.position().row() + 1,
                                change.position().column() + 1,
                                change.found(),
                                change.expected())),
                mapped(verdict.properties(), Words::id),
                mapped(report.matches(), match -> new Match(match.method(), Words.id(match.symmetry()))),
                report.standardForm() == null ? null : report.standardForm().asLists(),
                report.notes(),
                report.square() == null ? null : report.square().asLists());
    }

    private static <A, B> @Nullable List<B> mapped(@Nullable List<A> items, Function<A, B> mapping) {
        return items == null ? null : items.stream().map(mapping).toList();
    }
}
