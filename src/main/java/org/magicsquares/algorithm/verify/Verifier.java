package org.magicsquares.algorithm.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Symmetry;

/** Checks a grid that is held whole. One with blanks is refused. */
public final class Verifier {

    private Verifier() {}

    public static Verdict verify(Grid grid) {
        ScaledGrid scaled = new ScaledGrid(grid);
        List<BigFraction> totals = scaled.lineSums();
        NumberCensus census = NumberCensus.of(scaled, totals);
        LineSums sums = new LineSums(totals, census.natural());
        List<String> notes = new ArrayList<>();
        return Verdict.of(sums, census, Repair.of(grid, sums, census), PropertyChecks.of(scaled, sums, notes), notes);
    }

    /** Whether every line adds to {@code total} and the properties hold: the quick question that a solver asks. */
    public static boolean confirms(Grid grid, BigFraction total, Set<Property> required) {
        ScaledGrid scaled = new ScaledGrid(grid);
        List<BigFraction> totals = scaled.lineSums();
        return totals.stream().allMatch(total::equals)
                && (required.isEmpty()
                        || PropertyChecks.of(scaled, new LineSums(totals, false), new ArrayList<>())
                                .containsAll(required));
    }

    /**
     * Frénicle's form: the rotation or reflection with the smallest corner at the top left, and the smaller of that
     * corner's two neighbours on its right.
     */
    public static Grid standardForm(Grid magic) {
        return Arrays.stream(Symmetry.values())
                .map(symmetry -> symmetry.applyTo(magic))
                .min(Comparator.comparing((Grid grid) -> grid.number(0))
                        .thenComparing(grid -> grid.number(Math.min(1, grid.size() - 1))))
                .orElseThrow();
    }
}
