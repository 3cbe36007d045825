package org.magicsquares.format.read.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits the text of one row at its strongest separator: the first that leaves no field holding several cells. */
public record Fields(char separator, Iterable<String> values) {

    private static final String STRONGEST_FIRST = "&|\t;,";
    private static final CharMatcher GAP = CharMatcher.anyOf(" \t");
    private static final CharMatcher GAP_OR_COMMA = CharMatcher.anyOf(" \t,");
    private static final Splitter AT_GAPS = Splitter.on(GAP).omitEmptyStrings();
    private static final Splitter AT_ANYTHING =
            Splitter.on(CharMatcher.anyOf(STRONGEST_FIRST + " \"")).omitEmptyStrings();
    private static final CSVFormat QUOTED = CSVFormat.DEFAULT
            .builder()
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .setLenientEof(true)
            .get();

    public static Fields of(String row) {
        // Bars at the ends draw a border, whatever separates the cells.
        String text = row.indexOf('|') < 0 ? row : withoutOuterBars(row);
        for (char separator : STRONGEST_FIRST.toCharArray()) {
            if (row.indexOf(separator) >= 0) {
                Iterable<String> values = split(text, separator);
                if (Iterables.all(values, field -> !isList(field, separator))) {
                    return new Fields(separator, values);
                }
            }
        }
        Iterable<String> spaced = AT_GAPS.split(text);
        boolean clean = Iterables.all(
                spaced,
                field -> !isList(field, ' ')
                        && !field.endsWith(",")
                        && CharMatcher.anyOf("&|;").matchesNoneOf(field));
        return new Fields(' ', clean ? spaced : AT_ANYTHING.split(text));
    }

    /** Whether semicolons separate the cells of this line, as in a European CSV, and not its rows, as in MATLAB. */
    public static boolean semicolonsSeparateCells(String line) {
        String inner = line.stripTrailing();
        return inner.indexOf(';') >= 0
                && inner.indexOf(';') < inner.length() - 1
                && Iterables.all(split(line, ';'), field -> !isList(field, ';'));
    }

    private static Iterable<String> split(String text, char separator) {
        if (text.indexOf('"') < 0) {
            return Splitter.on(separator).trimResults().split(text);
        }
        try (CSVParser parser =
                CSVParser.parse(text, QUOTED.builder().setDelimiter(separator).get())) {
            return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String withoutOuterBars(String row) {
        String text = row.strip();
        int start = text.startsWith("|") ? row.indexOf('|') + 1 : 0;
        return row.substring(start, Math.max(start, text.endsWith("|") ? row.lastIndexOf('|') : row.length()));
    }

    /** Whether a field is several cells. "1 234" is one number between tabs or semicolons, and two between bars. */
    private static boolean isList(String field, char separator) {
        if (GAP_OR_COMMA.matchesNoneOf(field)
                || separator != ' ' && Expressions.parse(field).isPresent()
                || (CellReader.isOneNumber(field)
                        && (separator != '|' || field.indexOf(' ') < 0 || field.contains("/")))) {
            return false;
        }
        Iterable<String> parts = AT_ANYTHING.split(field);
        return Iterables.size(parts) > 1 && Iterables.all(parts, CellReader::isCell);
    }
}
