package org.magicsquares.web.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;
import org.magicsquares.service.batch.CheckedFile;
import org.magicsquares.service.batch.Submission;
import org.magicsquares.web.verify.BatchResponse.BatchVerdict;

/** A batch's marks as CSV that is safe to open in a spreadsheet. */
final class MarkBook {

    /** Where a formula would start: in "=1+1" or, for an Excel that splits at semicolons, in "a;=1+1". */
    private static final Pattern FORMULA = Pattern.compile("(?:^|(?<=[;\\r\\n]))(?=[\\s\"]*+[-=+@])");

    private MarkBook() {}

    static void writeSubmissions(List<Submission> submissions, OutputStream out) throws IOException {
        CSVPrinter csv = open(out);
        csv.printRecord("name", "passes", "summary", "notes");
        for (Submission each : submissions) {
            csv.printRecord(asText(each.name()), each.passes(), asText(each.summary()), asText(joined(each.notes())));
        }
        csv.flush();
    }

    /** The first row of each file also has that file's notes, such as one of a crash after its square. */
    static void writeSquares(List<BatchVerdict> verdicts, List<CheckedFile> files, OutputStream out)
            throws IOException {
        NavigableMap<Integer, CheckedFile> byFirstIndex = new TreeMap<>();
        files.forEach(file -> byFirstIndex.put(file.firstIndex(), file));
        CSVPrinter csv = open(out);
        csv.printRecord("file", "title", "place", "n", "magic", "passes", "summary");
        int lastFile = 0;
        for (BatchVerdict each : verdicts) {
            CheckedFile file =
                    requireNonNull(byFirstIndex.floorEntry(each.index())).getValue();
            List<String> notes = file.firstIndex() == lastFile ? List.of() : file.notes("This file");
            lastFile = file.firstIndex();
            String summary = requireNonNullElse(each.error(), requireNonNullElse(each.summary(), ""));
            csv.printRecord(
                    asText(each.file()),
                    asText(each.title()),
                    each.place(),
                    each.n(),
                    each.magic(),
                    each.passes(),
                    asText(withNotes(summary, notes, file)));
        }
        csv.flush();
    }

    /** The error of a file that only crashed quotes the crash already. */
    private static String withNotes(String summary, List<String> notes, CheckedFile file) {
        boolean quotesCrash =
                file.errorLine() != null && summary.endsWith(file.errorLine().text());
        return notes.isEmpty() || quotesCrash ? summary : summary + " " + joined(notes);
    }

    private static CSVPrinter open(OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        // Without this, Excel does not read it as UTF-8.
        text.write(ByteOrderMark.UTF_BOM);
        return new CSVPrinter(text, CSVFormat.EXCEL);
    }

    /** A note may end in a quoted line, which has no full stop. */
    private static String joined(List<String> notes) {
        return String.join(" | ", notes);
    }

    private static String asText(@Nullable String words) {
        return words == null ? "" : FORMULA.matcher(words).replaceAll("'");
    }
}
