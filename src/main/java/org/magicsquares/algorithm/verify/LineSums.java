package org.magicsquares.algorithm.verify;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Operation;

/** The totals of a grid's lines, or their products, in the order of {@link Line#all}. */
public final class LineSums {

    private final List<BigFraction> sums;
    private final BigFraction commonest;
    private final @Nullable BigFraction required;
    private final boolean allEqual;
    private final Operation operation;

    /**
     * @param intended the total of the numbers that the grid is meant to hold, which wins a tie for the commonest
     * @param progression whether its numbers are exactly an arithmetic progression
     */
    LineSums(List<BigFraction> sums, @Nullable BigFraction intended, boolean progression) {
        this(Operation.SUM, sums, intended, progression);
    }

    static LineSums ofProducts(List<BigFraction> products) {
        return new LineSums(Operation.PRODUCT, products, null, false);
    }

    private LineSums(Operation operation, List<BigFraction> sums, @Nullable BigFraction intended, boolean progression) {
        this.operation = operation;
        this.sums = sums;
        Map<BigFraction, Integer> votes = new HashMap<>();
        sums.forEach(sum -> votes.merge(sum, 2, Integer::sum));
        if (intended != null) {
            votes.computeIfPresent(intended, (sum, count) -> count + 1);
        }
        this.commonest = Collections.max(sums, Comparator.comparing(votes::get));
        this.allEqual = votes.size() == 1;
        this.required = progression ? meanOfRows() : null;
    }

    Operation operation() {
        return operation;
    }

    public int order() {
        return sums.size() / 2 - 1;
    }

    List<BigFraction> all() {
        return sums;
    }

    public List<BigFraction> rows() {
        return sums.subList(0, order());
    }

    public List<BigFraction> columns() {
        return sums.subList(order(), 2 * order());
    }

    public BigFraction diagonal() {
        return sums.get(2 * order());
    }

    public BigFraction antidiagonal() {
        return sums.get(2 * order() + 1);
    }

    public BigFraction commonest() {
        return commonest;
    }

    /** The total that the numbers fix, if they are exactly an arithmetic progression: 65 for 1 to 25. */
    public @Nullable BigFraction required() {
        return required;
    }

    /** What each line is measured against. */
    BigFraction expected() {
        return required == null ? commonest : required;
    }

    /** The only total that these numbers can have, however they are arranged. */
    private BigFraction meanOfRows() {
        return Exact.sum(rows()).divide(order());
    }

    public boolean allEqual() {
        return allEqual;
    }

    public boolean semiMagic() {
        return sums.subList(0, 2 * order()).stream().allMatch(sums.get(0)::equals);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LineSums that
                && operation == that.operation
                && sums.equals(that.sums)
                && expected().equals(that.expected());
    }

    @Override
    public int hashCode() {
        return sums.hashCode();
    }

    List<Fault.WrongSum> faults() {
        List<Line> lines = Line.all(order());
        return IntStream.range(0, sums.size())
                .filter(k -> !sums.get(k).equals(expected()))
                .mapToObj(k -> new Fault.WrongSum(lines.get(k), sums.get(k), expected(), operation))
                .toList();
    }
}
