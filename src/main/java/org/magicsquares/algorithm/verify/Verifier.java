package org.magicsquares.algorithm.verify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LineProduct;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Symmetry;

/** Checks a grid that is held whole. One with blanks is refused. */
public final class Verifier {

    /** Reducing a fraction takes time as the square of its length. */
    private static final int MOST_REDUCED_BITS = 1 << 16;

    private static final Set<Property> LISTED = EnumSet.complementOf(EnumSet.of(Property.QUADRANTS));

    private Verifier() {}

    public static Verdict verify(Grid grid) {
        return verify(grid, Notation.PLAIN, Meter.NONE);
    }

    /** @param notation how the summary writes its numbers */
    public static Verdict verify(Grid grid, Notation notation, Meter meter) {
        meter.work(grid.size());
        ScaledGrid scaled = new ScaledGrid(grid, meter);
        List<BigFraction> totals = List.copyOf(scaled.lineSums());
        NumberCensus census = NumberCensus.of(scaled, totals);
        LineSums sums = census.judge(totals);
        List<String> notes = new ArrayList<>();
        List<Property> properties = PropertyChecks.of(scaled, sums, LISTED, notes);
        BigFraction product = properties.contains(Property.MULTIPLICATIVE)
                ? product(grid.rows().get(0), notes)
                : null;
        List<Verdict.Change> repair = Repair.of(grid, sums, census);
        // Numbers that were typed as fractions have not been rounded.
        Rounding rounding = notation.fractions()
                ? null
                : RoundingCheck.of(grid, sums, !repair.isEmpty(), meter).orElse(null);
        return Verdict.of(sums, census, repair, rounding, properties, product, notes, notation);
    }

    /**
     * Checks the lines' sums or their products. Properties are defined by sums, so a verdict on products has none.
     *
     * @param grid for products, one that {@link Operation#requireSuits} and {@link LineProduct#requireShort} have passed
     */
    public static Verdict verify(Grid grid, Operation operation, Notation notation, Meter meter) {
        if (operation == Operation.SUM) {
            return verify(grid, notation, meter);
        }
        NumberCensus census = NumberCensus.ofRepeats(new ScaledGrid(grid, meter));
        LineSums products = LineSums.ofProducts(LineProduct.ofEachLine(grid, meter));
        BigFraction product = products.allEqual() ? products.commonest() : null;
        return Verdict.of(
                products, census, Repair.of(grid, products, census), null, null, product, List.of(), notation);
    }

    private static @Nullable BigFraction product(NumberList row, List<String> notes) {
        BigInteger top = ScaledGrid.product(row::numerator, 0, row.size());
        BigInteger bottom = ScaledGrid.product(row::denominator, 0, row.size());
        if (Math.min(top.bitLength(), bottom.bitLength()) > MOST_REDUCED_BITS) {
            notes.add("The product is a fraction too long to give.");
            return null;
        }
        return BigFraction.of(top, bottom);
    }

    /** Whether every line adds to {@code total} and the properties hold: the quick question that a solver asks. */
    public static boolean confirms(Grid grid, BigFraction total, Set<Property> required) {
        ScaledGrid scaled = new ScaledGrid(grid);
        List<BigFraction> totals = scaled.lineSums();
        return totals.stream().allMatch(total::equals)
                && (required.isEmpty()
                        || PropertyChecks.of(
                                        scaled,
                                        new LineSums(totals, null, false),
                                        EnumSet.range(Property.ASSOCIATIVE, Collections.max(required)),
                                        new ArrayList<>())
                                .containsAll(required));
    }

    /**
     * Frénicle's form: the rotation or reflection with the smallest corner at the top left, and the smaller of that
     * corner's two neighbours on its right.
     */
    public static Grid standardForm(Grid magic) {
        return Symmetry.smallest(magic);
    }
}
