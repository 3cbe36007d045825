package org.magicsquares.format.read.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.magicsquares.format.read.line.ReadLimits;

/** Splits the text of one row at its strongest separator: the first that leaves no field holding several cells. */
public record Fields(char separator, Iterable<String> values) {

    private static final String STRONGEST_FIRST = "&|\t;,";
    private static final CharMatcher GAP = CharMatcher.anyOf(" \t");
    private static final CharMatcher GAP_OR_COMMA = CharMatcher.anyOf(" \t,");
    private static final CharMatcher ANY_SEPARATOR =
            CharMatcher.anyOf(STRONGEST_FIRST + " \"").precomputed();
    /** A space that may lie inside a cell, as in "2 ½" or "x + 1". Only wider gaps then separate the cells. */
    private static final Pattern INNER_SPACE = Pattern.compile("\\d [¼-¾⅐-⅞]|\\p{L} [+-] | [+-] \\d*+\\p{L}");

    private static final Splitter AT_WIDE_GAPS = Splitter.on("  ").trimResults().omitEmptyStrings();
    private static final int FIELDS_TO_JUDGE_BY = 8;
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
        if (text.contains("  ")
                && INNER_SPACE.matcher(text).find()
                && Iterables.all(AT_WIDE_GAPS.split(text), field -> isOneCell(field, '|'))) {
            return new Fields(' ', AT_WIDE_GAPS.split(text));
        }
        List<String> spaced = splitOutsideBrackets(text, GAP);
        boolean clean = spaced.stream()
                .allMatch(field -> !isList(field, ' ')
                        && !field.endsWith(",")
                        && CharMatcher.anyOf("&|;").matchesNoneOf(field));
        return new Fields(' ', clean ? spaced : splitOutsideBrackets(text, ANY_SEPARATOR));
    }

    /** Whether semicolons separate the cells of this line, as in a European CSV, and not its rows, as in MATLAB. */
    static boolean semicolonsSeparateCells(String line) {
        String inner = line.stripTrailing();
        return inner.indexOf(';') >= 0
                && inner.indexOf(';') < inner.length() - 1
                && Iterables.all(split(line, ';'), field -> !isList(field, ';'));
    }

    /** Whether the text inside a pair of brackets is a list, as "8, 1, 6" is, and "650 BC" is not. */
    static boolean areSeveralCells(String text) {
        return text.contains(",") && CharMatcher.anyOf(", ").matchesAllOf(text)
                || GAP_OR_COMMA.or(CharMatcher.is(';')).matchesAnyOf(text.strip()) && areMostlyCells(text);
    }

    static boolean areMostlyCells(String text) {
        List<String> first = splitOutsideBrackets(text, ANY_SEPARATOR).stream()
                .limit(FIELDS_TO_JUDGE_BY)
                .toList();
        return 2 * first.stream().filter(CellReader::isCell).count() > first.size();
    }

    /** "1 234" is one number between tabs or semicolons, and two between bars. */
    static boolean isOneCell(String field, char separator) {
        return CellReader.isCell(field) && !(separator == '|' && field.contains(" ") && Numerals.isGrouped(field));
    }

    private static boolean isList(String field, char separator) {
        if (GAP_OR_COMMA.matchesNoneOf(field) || isOneCell(field, separator)) {
            return false;
        }
        List<String> parts = splitOutsideBrackets(field, ANY_SEPARATOR);
        return parts.size() > 1 && parts.stream().allMatch(CellReader::isCell);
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

    /** "(n + 3)" stays whole. It stops at one more field than a row may have. */
    private static List<String> splitOutsideBrackets(String text, CharMatcher separator) {
        List<String> fields = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (int at = 0; at <= text.length() && fields.size() <= ReadLimits.ROW_CELLS; at++) {
            if (at == text.length() || depth == 0 && separator.matches(text.charAt(at))) {
                if (at > start) {
                    fields.add(text.substring(start, at));
                }
                start = at + 1;
            } else {
                depth = Math.max(0, depth + Brackets.depthChange(text.charAt(at)));
            }
        }
        return fields;
    }

    private static String withoutOuterBars(String row) {
        String text = row.strip();
        int start = text.startsWith("|") ? row.indexOf('|') + 1 : 0;
        return row.substring(start, Math.max(start, text.endsWith("|") ? row.lastIndexOf('|') : row.length()));
    }
}
