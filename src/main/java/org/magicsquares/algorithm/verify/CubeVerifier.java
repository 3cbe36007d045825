package org.magicsquares.algorithm.verify;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Cube;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.verify.CubeVerdict.CubeProperty;

/**
 * Checks a cube from the definitions alone, in exact arithmetic. It stacks the layers into one grid of n² rows, and looks at
 * each cell a few times.
 */
public final class CubeVerifier {

    /** A line that does not have the total. Its sum is scaled as the cells are. */
    record WrongLine(CubeLine line, BigInteger scaledSum) {}

    /**
     * Some lines, measured against a total.
     *
     * @param count how many lines were measured
     */
    record Measured(int count, BigFraction total, List<WrongLine> wrong) {}

    private final int order;
    private final ScaledGrid cells;

    private CubeVerifier(List<Grid> layers, Meter meter) {
        this.order = layers.size();
        this.cells = new ScaledGrid(
                layers.stream().flatMap(layer -> layer.rows().stream()).toList(), meter);
    }

    /**
     * A cube with a blank is refused.
     *
     * @param layers n grids of order n
     * @param notation how the summary writes its numbers
     */
    public static CubeVerdict verify(List<Grid> layers, Notation notation, Meter meter) {
        checkArgument(!layers.isEmpty(), "A cube has no layers");
        for (int layer = 0; layer < layers.size(); layer++) {
            Grid grid = layers.get(layer);
            checkArgument(
                    grid.order() == layers.size(), "One of %s layers is of order %s", layers.size(), grid.order());
            meter.work(grid.size());
            requireFull(grid, layer);
        }
        return new CubeVerifier(layers, meter).verdict(notation);
    }

    private static void requireFull(Grid grid, int layer) {
        grid.blanks().findFirst().ifPresent(cell -> {
            throw new Refusal(
                    Refusal.Kind.BLANK_CELLS,
                    "Layer %d has no number in %s. A cube is checked only when every cell holds a number.",
                    layer + 1,
                    Position.of(cell, grid.order()).inWords());
        });
    }

    private CubeVerdict verdict(Notation notation) {
        NumberCensus census = NumberCensus.ofRepeats(cells);
        List<CubeLine> lines = CubeLine.ofMagicCube(order);
        List<BigInteger> sums = sums(lines);
        // The numbers 1 to n³ allow only one total. Other numbers are measured against the commonest.
        BigInteger total = census.normal() ? Cube.magicConstant(order) : commonest(sums);
        Measured magicLines = measure(lines, sums, total);
        boolean equalSums = magicLines.wrong().isEmpty();
        boolean magic = equalSums && census.repeatedCount() == 0;

        List<CubeLine> diagonals = CubeLine.planeDiagonals(order);
        Measured planeDiagonals = measure(diagonals, sums(diagonals), total);
        List<CubeProperty> properties = new ArrayList<>();
        if (isAssociative()) {
            properties.add(CubeProperty.ASSOCIATIVE);
        }
        if (magic && planeDiagonals.wrong().isEmpty()) {
            properties.add(CubeProperty.PERFECT);
        }

        CubeSummary words = new CubeSummary(cells, census, notation);
        String summary = magic ? words.ofMagic(planeDiagonals, properties) : words.ofFaulty(magicLines);
        return new CubeVerdict(
                order, magic, census.normal(), equalSums ? magicLines.total() : null, List.copyOf(properties), summary);
    }

    private List<BigInteger> sums(List<CubeLine> lines) {
        return lines.stream()
                .map(line -> cells.sum(order, k -> cells.at(line.cell(k, order))))
                .toList();
    }

    /** Of sums that are equally common, the first. */
    private static BigInteger commonest(List<BigInteger> sums) {
        Multiset<BigInteger> votes = HashMultiset.create(sums);
        return Collections.max(sums, Comparator.comparingInt(votes::count));
    }

    private Measured measure(List<CubeLine> lines, List<BigInteger> sums, BigInteger total) {
        List<WrongLine> wrong = IntStream.range(0, lines.size())
                .filter(k -> !sums.get(k).equals(total))
                .mapToObj(k -> new WrongLine(lines.get(k), sums.get(k)))
                .toList();
        return new Measured(lines.size(), cells.unscale(total), wrong);
    }

    private boolean isAssociative() {
        int last = cells.size() - 1;
        BigInteger pairSum = cells.at(0).add(cells.at(last));
        return IntStream.rangeClosed(0, last / 2)
                .allMatch(index -> cells.at(index).add(cells.at(last - index)).equals(pairSum));
    }
}
