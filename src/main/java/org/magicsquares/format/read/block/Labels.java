package org.magicsquares.format.read.block;

import com.google.common.base.CharMatcher;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Row;

/** The words beside a square's rows: a label for each, as "Row 1" is, or one name for the square. */
final class Labels {
    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
    private static final CharMatcher AFTER_NAME = CharMatcher.anyOf(" :=<-");

    private Labels() {}

    /** Labels that count, such as "r1" and "r2", share a style, and so do all labels with no number. */
    static String style(Row.Label label) {
        return isCounter(label) ? DIGIT.collapseFrom(label.text(), '0') : "words";
    }

    static boolean isCounter(Row.Label label) {
        return DIGIT.matchesAnyOf(label.text());
    }

    /** Whether a label stands before every row, or the first alone. Numbers in them that do not count are mistyped cells. */
    static boolean fit(List<Row> square) {
        List<Row> labelled = square.stream()
                .filter(row -> row.label() != null && row.label().indent() > 0)
                .toList();
        if (labelled.size() < square.size()) {
            return labelled.isEmpty()
                    || labelled.equals(square.subList(0, 1)) && !square.get(0).is(Row.Trait.PROSE);
        }
        BigInteger step = number(square.get(1)).subtract(number(square.get(0))).min(BigInteger.ONE);
        for (int k = 1; k < square.size(); k++) {
            if (step.signum() < 0
                    || !number(square.get(k))
                            .subtract(number(square.get(k - 1)))
                            .equals(step)) {
                throw Faults.spoilt(square.get(k).withLabelAsCell());
            }
        }
        return true;
    }

    private static BigInteger number(Row row) {
        return new BigInteger(
                "0" + DIGIT.retainFrom(Objects.requireNonNull(row.label()).text()));
    }

    /** The name beside a square: its only label, or the one that all its labelled rows share. */
    static @Nullable String name(List<Row> rows) {
        String name = null;
        for (Row row : rows) {
            Row.Label label = row.label();
            if (label != null
                    && (name != null && !name.equals(label.text())
                            || label.text().startsWith("["))) {
                return null;
            }
            name = label == null ? name : label.text();
        }
        return name == null ? null : bare(name);
    }

    /** "A" for "A =". */
    static String bare(String name) {
        return AFTER_NAME.trimTrailingFrom(name);
    }

    static List<String> notes(List<Row> block, Layout layout) {
        List<String> notes = new ArrayList<>();
        if (block.stream().anyMatch(row -> row.label() != null)) {
            notes.add("Skipped the words beside the rows as their labels.");
        }
        if (layout.rows().get(0).cells().filled() == 0
                && layout.rows().stream().allMatch(row -> row.cells().isEmpty(0))) {
            notes.add("Took the empty first row and column as blanks of the puzzle.");
        }
        return notes;
    }
}
