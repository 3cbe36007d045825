package org.magicsquares.algorithm.verify;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Property;

/**
 * What a grid is. A null is something that cannot be known of a grid too large to hold, or that does not apply to products.
 *
 * @param faults the first {@value #MOST_FAULTS} of {@code faultCount}
 * @param product what every line multiplies to, if the grid is multiplicative
 */
public record Verdict(
        LineSums sums,
        @Nullable Boolean distinct,
        boolean normal,
        String summary,
        List<Fault> faults,
        @Nullable Long faultCount,
        @Nullable List<Change> repair,
        @Nullable List<Property> properties,
        List<String> notes,
        @Nullable BigFraction product) {
    static final int MOST_FAULTS = 100;

    public Verdict {
        faults = List.copyOf(faults);
        repair = repair == null ? null : List.copyOf(repair);
        properties = properties == null ? null : List.copyOf(properties);
        notes = List.copyOf(notes);
    }

    static Verdict of(
            LineSums sums,
            NumberCensus census,
            @Nullable List<Change> repair,
            @Nullable Rounding rounding,
            @Nullable List<Property> properties,
            @Nullable BigFraction product,
            List<String> notes,
            Notation notation) {
        List<Fault.WrongSum> wrong = sums.faults();
        List<Fault> faults = Stream.of(wrong, census.repeated(), census.missing())
                .<Fault>flatMap(List::stream)
                .limit(MOST_FAULTS)
                .toList();
        Long count =
                census.complete() ? Long.valueOf(wrong.size() + census.repeatedCount() + census.missingCount()) : null;
        String summary =
                new Summary(sums.operation(), notation).of(sums, census, repair, rounding, properties, product);
        return new Verdict(
                sums, census.distinct(), census.normal(), summary, faults, count, repair, properties, notes, product);
    }

    public @Nullable Boolean magic() {
        return sums.allEqual() ? distinct : Boolean.FALSE;
    }

    @Override
    public String toString() {
        return summary;
    }

    public record Change(Position position, BigFraction found, BigFraction expected) {}
}
