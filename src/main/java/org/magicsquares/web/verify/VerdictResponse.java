package org.magicsquares.web.verify;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.compare.Recogniser;
import org.magicsquares.algorithm.four.OrderFour;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.AlgebraVerdict;
import org.magicsquares.algorithm.verify.LineSums;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.service.verify.VerifyService;

/**
 * What a grid is. Past order 1,000 it is never held whole, and what cannot be known that way is null. For a grid
 * with letters, cells and totals are strings such as "3a", and what needs numbers is null. With operation=product, each
 * total is a product, and requiredTotal, properties, matches and patterns are null.
 *
 * @param n The order.
 * @param magic Whether it has equalSums and is distinct.
 * @param equalSums Whether all rows, all columns and both diagonals have one total.
 * @param semiMagic Whether all rows and all columns have one total.
 * @param distinct Whether no number occurs twice.
 * @param normal Whether the numbers are exactly 1 to n².
 * @param magicConstant The total when equalSums, else null.
 * @param requiredTotal The total that the numbers fix, if they are exactly an arithmetic progression; else null.
 * @param letters For a grid with letters, the values that they must have for the sums to agree; else null.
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
 * @param frenicleIndex For a magic square of order 4 with evenly spaced numbers, its place among the 880; else null.
 * @param dudeneyGroup For such a square, its group, from 1 to 12; else null.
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
        @Nullable Object magicConstant,
        @Nullable BigFraction requiredTotal,
        @Nullable Map<Character, BigFraction> letters,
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
        @Nullable Integer frenicleIndex,
        @Nullable Integer dudeneyGroup,
        List<String> notes,
        @Nullable List<List<@Nullable Object>> square) {

    /**
     * The total of every line.
     *
     * @param rows From the top.
     * @param columns From the left.
     * @param diagonal From the top left corner.
     * @param antidiagonal From the top right corner.
     */
    record Sums(List<Object> rows, List<Object> columns, Object diagonal, Object antidiagonal) {
        static Sums of(List<?> rows, List<?> columns, Object diagonal, Object antidiagonal) {
            return new Sums(List.copyOf(rows), List.copyOf(columns), diagonal, antidiagonal);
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
    record Change(int row, int column, BigFraction found, BigFraction expected) {

        static Change of(Verdict.Change change) {
            Position cell = change.position();
            return new Change(cell.row() + 1, cell.column() + 1, change.found(), change.expected());
        }
    }

    /**
     * A method whose square, after the symmetry, is the grid.
     *
     * @param method The method's id.
     * @param symmetry identity, rotate-90, rotate-180, rotate-270 (clockwise), flip-left-right, flip-up-down, transpose
     *     or antitranspose.
     * @param first The number that stands for the method's 1.
     * @param increment The difference from each number to the next.
     */
    record Match(String method, String symmetry, BigFraction first, BigFraction increment) {

        static Match of(Recogniser.Match match) {
            return new Match(match.method(), Words.id(match.symmetry()), match.first(), match.increment());
        }
    }

    /** @param notes the reader's, which come before the checker's */
    static VerdictResponse of(VerifyService.Report report, List<String> notes) {
        return report instanceof VerifyService.AlgebraReport algebra
                ? ofAlgebra(algebra, notes)
                : ofNumbers((VerifyService.NumberReport) report, notes);
    }

    private static VerdictResponse ofAlgebra(VerifyService.AlgebraReport report, List<String> notes) {
        AlgebraVerdict verdict = report.verdict();
        Notation notation = report.notation();
        int n = verdict.order();
        List<String> sums = Lists.transform(verdict.sums(), sum -> sum.text(notation));
        return new VerdictResponse(
                n,
                verdict.magic(),
                verdict.equalSums(),
                verdict.semiMagic(),
                verdict.distinct(),
                /* normal= */ false,
                verdict.equalSums() ? sums.get(0) : null,
                /* requiredTotal= */ null,
                verdict.letters(),
                verdict.summary(),
                /* product= */ null,
                Sums.of(sums.subList(0, n), sums.subList(n, 2 * n), sums.get(2 * n), sums.get(2 * n + 1)),
                Lists.transform(verdict.faults(), fault -> FaultResponse.of(fault, notation)),
                verdict.faultCount(),
                /* repair= */ null,
                /* properties= */ null,
                /* matches= */ null,
                /* patterns= */ null,
                /* divergence= */ null,
                /* standardForm= */ null,
                /* frenicleIndex= */ null,
                /* dudeneyGroup= */ null,
                joined(notes, report.notes()),
                Lists.partition(Lists.transform(verdict.cells(), cell -> cell.text(notation)), n));
    }

    private static VerdictResponse ofNumbers(VerifyService.NumberReport report, List<String> notes) {
        Verdict verdict = report.verdict();
        LineSums sums = verdict.sums();
        OrderFour.Entry entry = report.amongOrderFour();
        return new VerdictResponse(
                sums.order(),
                verdict.magic(),
                sums.allEqual(),
                sums.semiMagic(),
                verdict.distinct(),
                verdict.normal(),
                sums.allEqual() ? sums.commonest() : null,
                sums.required(),
                /* letters= */ null,
                verdict.summary(),
                verdict.product(),
                Sums.of(sums.rows(), sums.columns(), sums.diagonal(), sums.antidiagonal()),
                Lists.transform(verdict.faults(), fault -> FaultResponse.of(fault, report.notation())),
                verdict.faultCount(),
                mapped(verdict.repair(), Change::of),
                mapped(verdict.properties(), Words::id),
                mapped(report.matches(), Match::of),
                report.patterns() == null ? null : PatternsResponse.of(report.patterns()),
                DivergenceResponse.of(report.divergence()),
                report.standardForm() == null ? null : report.standardForm().asLists(),
                entry == null ? null : entry.frenicleIndex(),
                entry == null ? null : entry.dudeneyGroup(),
                joined(notes, verdict.notes()),
                rows(report.square()));
    }

    static @Nullable List<List<@Nullable Object>> rows(@Nullable Grid grid) {
        return grid == null ? null : Lists.transform(grid.asLists(), Collections::<@Nullable Object>unmodifiableList);
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }

    private static <A, B> @Nullable List<B> mapped(@Nullable List<A> items, Function<A, B> mapping) {
        return items == null ? null : Lists.transform(items, mapping::apply);
    }
}
