package org.magicsquares.web.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;
import org.magicsquares.web.verify.BatchResponse.BatchVerdict;

/** A batch's verdicts as CSV that is safe to open in a spreadsheet. */
final class MarkBook {
    /** Where a formula would start: in "=1+1" or, for an Excel that splits at semicolons, in "a;=1+1". */
    private static final Pattern FORMULA = Pattern.compile("(?:^|(?<=[;\\r\\n]))(?=[\\s\"]*+[-=+@])");

    private MarkBook() {}

    static void write(BatchResponse batch, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        // Without this, Excel does not read it as UTF-8.
        text.write(ByteOrderMark.UTF_BOM);
        CSVPrinter csv = new CSVPrinter(text, CSVFormat.EXCEL);
        csv.printRecord("file", "title", "place", "n", "magic", "passes", "summary");
        List<String> notes = new ArrayList<>(batch.notes());
        for (BatchVerdict each : batch.verdicts()) {
            csv.printRecord(
                    asText(each.file()),
                    asText(each.title()),
                    each.place(),
                    each.n(),
                    each.magic(),
                    each.passes(),
                    asText(summary(each, notes)));
        }
        csv.flush();
    }

    /** The first row of each file takes that file's notes out of the list, such as one of a crash after its square. */
    private static String summary(BatchVerdict verdict, List<String> notes) {
        String prefix = verdict.file() == null ? "" : verdict.file() + ": ";
        StringBuilder summary = new StringBuilder(Objects.toString(verdict.error(), verdict.summary()));
        notes.stream()
                .filter(note -> note.startsWith(prefix))
                .forEach(note -> summary.append(" In this file: ").append(note.substring(prefix.length())));
        notes.removeIf(note -> note.startsWith(prefix));
        return summary.toString();
    }

    private static String asText(@Nullable String words) {
        return words == null ? "" : FORMULA.matcher(words).replaceAll("'");
    }
}
