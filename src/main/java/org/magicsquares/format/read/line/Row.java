package org.magicsquares.format.read.line;

import com.google.common.collect.Sets;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;

/**
 * A line with cells in it.
 *
 * @param typed how it was written, for messages and titles; null if it is only its numbers
 * @param fault what is wrong with the first field among the cells that is no cell; a row with one is spoilt
 * @param group how many cells come before a gap that is wider than theirs, as between squares side by side; else 0
 */
public record Row(
        Place place,
        @Nullable String typed,
        Cells cells,
        @Nullable Label label,
        @Nullable String fault,
        Set<Trait> traits,
        int group)
        implements Line {
    private static final int OVERHEAD_BYTES = 300;
    private static final int NUMBERS_QUOTED = 40;

    /**
     * The words beside the cells.
     *
     * @param indent how many fields it takes before them
     * @param fields the row with its words in their places, in case they are mistyped cells; null for a name such as "A ="
     */
    public record Label(String text, int indent, @Nullable Cells fields) {}

    /** What a source saw of a row, besides its cells. */
    public enum Trait {
        /** It has too few cells for its words, as in "Order 3, total 15". */
        PROSE,
        /** A comma at its end may carry a list on to the next row. */
        CONTINUED,
        SEMICOLONS,
        BARS,
        /** Its cells are inside the borders that a sheet draws round a square. */
        BORDERED,
        /** It belongs to a list that fills its square column by column, as R's does. */
        BY_COLUMNS
    }

    public Row(Place place, Cells cells) {
        this(place, null, cells, null, null, Set.of(), 0);
    }

    public Row with(Cells other) {
        return other == cells ? this : new Row(place, typed, other, label, fault, traits, group);
    }

    public Row with(Trait trait) {
        return new Row(place, typed, cells, label, fault, Sets.union(traits, Set.of(trait)), group);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public Row withoutLabel() {
        return new Row(place, typed, cells, null, fault, traits, group);
    }

    /** With its label taken as a mistyped cell, if it could be one. */
    public Row withLabelAsCell() {
        return label == null || label.fields == null
                ? this
                : new Row(place, typed, label.fields, null, RowBuilder.notANumber(label.text, quoted()), traits, group);
    }

    public String text() {
        return typed != null
                ? typed
                : cells.numbers().asList().stream()
                        .limit(NUMBERS_QUOTED)
                        .map(number -> number == null ? "?" : Exact.text(number))
                        .collect(Collectors.joining(" "));
    }

    public String quoted() {
        return Words.quote(text());
    }

    public long bytes() {
        return cells.bytes() * (label == null ? 1 : 2) + OVERHEAD_BYTES;
    }
}
