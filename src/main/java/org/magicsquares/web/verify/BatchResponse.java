package org.magicsquares.web.verify;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.service.batch.BatchService;
import org.magicsquares.service.batch.Entry;
import org.magicsquares.service.batch.Mark;
import org.magicsquares.service.batch.Submission;
import org.magicsquares.service.verify.VerifyService;
import org.magicsquares.web.http.Json;
import org.magicsquares.web.http.NumberStyle;
import tools.jackson.databind.annotation.JsonSerialize;

/**
 * What the files of a batch hold.
 *
 * @param count How many squares there are, with any that cannot be read.
 * @param magic How many are magic.
 * @param different How many different ones there are among the magic squares.
 * @param differentUpToSymmetry The same, when rotations and reflections of a square count as one.
 * @param passed How many are magic and meet all that was set.
 * @param notes What was skipped or assumed in reading.
 * @param submissions When the files have names: a mark for each pupil's file, folder or inner zip, in order of name.
 * @param verdicts Those that show asks for, in the order of the files.
 */
@Schema(name = "Batch")
record BatchResponse(
        int count,
        int magic,
        int different,
        int differentUpToSymmetry,
        int passed,
        List<String> notes,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<SubmissionResponse> submissions,

        @JsonSerialize(contentUsing = Json.InOwnNotation.class)
        List<BatchVerdict> verdicts) {
    /**
     * One square, or a file that has none. After passes, it has error and square, or else the fields after error.
     *
     * @param index Which square it is, from 1.
     * @param file The name of its file, or its path in the zip. Null for a raw body.
     * @param place Where it starts, such as "line 6", "sheet 2, row 1" or "grid 3"; "file 4" for a whole file.
     * @param title Its own words: the name beside it, the nearest line of words above it, or its sheet's name. Else null.
     * @param passes Whether it is magic and meets all that was set.
     * @param error Why it cannot be read.
     * @param n The order.
     * @param magic Whether it has equalSums and no number twice.
     * @param equalSums Whether all rows, all columns and both diagonals have one total.
     * @param normal Whether the numbers are exactly 1 to n².
     * @param magicConstant The total when equalSums, else null.
     * @param letters For a grid with letters, as in a single verdict. Its cells and total are strings such as "3a".
     * @param summary The verdict in words, and then what it misses of what was set, or how it differs from the method's square.
     * @param properties Those that hold, as in a single verdict. A grid with letters has none, and nor has one of products.
     * @param frenicleIndex For a magic square of order 4 with evenly spaced numbers, its place among the 880; else null.
     * @param dudeneyGroup For such a square, its group, from 1 to 12; else null.
     * @param divergence Where it first leaves the method that was set; null if it does not, or if none was. A grid with blanks has it beside its error.
     * @param square The grid as it was read, to order 100; else null. With an error it has null for each cell that is
     *     empty or is no number, and is null itself unless the cells make a square.
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record BatchVerdict(
            int index,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String file,

            String place,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String title,

            boolean passes,
            @Nullable String error,
            @Nullable Integer n,
            @Nullable Boolean magic,
            @Nullable Boolean equalSums,
            @Nullable Boolean normal,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            Object magicConstant,

            @Nullable Map<Character, BigFraction> letters,
            @Nullable String summary,
            @Nullable List<String> properties,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            Integer frenicleIndex,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            Integer dudeneyGroup,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            DivergenceResponse divergence,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            List<List<@Nullable Object>> square,

            @JsonIgnore @Nullable Notation notation)
            implements Json.OwnNotation {}

    /**
     * What one pupil handed in.
     *
     * @param name The first step of its files' paths, after the folders and zips that all the request's paths start with.
     * @param passes When orders were set, whether the last full square of each passes. Otherwise, whether it has a square and
     *     all its squares pass.
     * @param summary The mark in words.
     * @param squares The index of each of its verdicts.
     * @param marked Those of them that the summary speaks of.
     * @param notes What else a marker should know, such as a crash, or a file that holds no square.
     */
    @Schema(name = "Submission")
    record SubmissionResponse(
            String name,
            boolean passes,
            String summary,
            List<Integer> squares,
            List<Integer> marked,
            List<String> notes) {

        static SubmissionResponse of(Submission each) {
            return new SubmissionResponse(
                    each.name(), each.passes(), each.summary(), each.squares(), each.marked(), each.notes());
        }
    }

    /** Each verdict is made as it is written. */
    static BatchResponse of(BatchService.Report report, @Nullable NumberStyle style) {
        return new BatchResponse(
                report.count(),
                report.magic(),
                report.different(),
                report.differentUpToSymmetry(),
                report.passed(),
                report.notes(),
                report.submissions() == null ? null : Lists.transform(report.submissions(), SubmissionResponse::of),
                Lists.transform(report.shown(), entry -> verdict(entry, style)));
    }

    private static BatchVerdict verdict(Entry entry, @Nullable NumberStyle style) {
        Mark mark = entry.mark();
        Optional<VerifyService.Report> report =
                Optional.ofNullable(entry.report()).map(Supplier::get);
        Optional<VerdictResponse> full = report.map(each -> VerdictResponse.of(each, List.of()));
        return new BatchVerdict(
                entry.index(),
                entry.file(),
                entry.place().toString(),
                entry.title(),
                mark.passes(),
                entry.error(),
                full.map(VerdictResponse::n).orElse(null),
                full.map(VerdictResponse::magic).orElse(null),
                full.map(VerdictResponse::equalSums).orElse(null),
                full.map(VerdictResponse::normal).orElse(null),
                full.map(VerdictResponse::magicConstant).orElse(null),
                full.map(VerdictResponse::letters).orElse(null),
                full.map(each -> mark.after(each.summary())).orElse(null),
                full.map(VerdictResponse::properties).orElse(null),
                full.map(VerdictResponse::frenicleIndex).orElse(null),
                full.map(VerdictResponse::dudeneyGroup).orElse(null),
                DivergenceResponse.of(mark.divergence()),
                full.isPresent() ? full.get().square() : VerdictResponse.rows(entry.cells()),
                style == NumberStyle.TEXT
                        ? report.map(VerifyService.Report::notation).orElse(Notation.PLAIN)
                        : null);
    }
}
