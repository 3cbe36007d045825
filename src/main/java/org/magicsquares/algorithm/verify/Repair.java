package org.magicsquares.algorithm.verify;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Position;

/**
 * Finds the one changed cell, or the one exchanged pair, that makes a grid magic. A wrong row and a wrong column cross
 * at the culprit, so there are only a few candidates, and each is tested against every line.
 */
final class Repair {

    private final Grid grid;
    private final int n;
    private final LineSums sums;
    private final NumberCensus census;
    private final List<Line> lines;

    private Repair(Grid grid, LineSums sums, NumberCensus census) {
        this.grid = grid;
        this.n = grid.order();
        this.sums = sums;
        this.census = census;
        this.lines = Line.all(n);
    }

    static List<Verdict.Change> of(Grid grid, LineSums sums, NumberCensus census) {
        if (sums.allEqual() || census.repeatedCount() > 1) {
            return List.of();
        }
        Repair repair = new Repair(grid, sums, census);
        return repair.oneCell().or(repair::onePair).orElse(List.of());
    }

    private Optional<List<Verdict.Change>> oneCell() {
        List<Integer> rows = wrong(sums.rows(), sums.expected());
        List<Integer> columns = wrong(sums.columns(), sums.expected());
        if (rows.size() != 1 || columns.size() != 1) {
            return Optional.empty();
        }
        Position cell = new Position(rows.get(0), columns.get(0));
        BigFraction found = grid.number(cell.index(n));
        BigFraction expected = sums.operation().replacing(found, sums.rows().get(cell.row()), sums.expected());
        boolean curesRepeat = census.repeated().stream()
                .allMatch(repeat -> repeat.times() == 2 && repeat.value().equals(found));
        return Optional.of(List.of(new Verdict.Change(cell, found, expected)))
                .filter(change -> curesRepeat
                        && balances(change)
                        && grid.rows().stream().noneMatch(row -> row.contains(expected)));
    }

    private Optional<List<Verdict.Change>> onePair() {
        if (census.repeatedCount() > 0) {
            return Optional.empty();
        }
        // An exchange spoils at most two rows, so one of any three has the right total, even where it is outvoted.
        return sums.rows().stream()
                .limit(3)
                .distinct()
                .flatMap(this::candidatePairs)
                .filter(this::balances)
                .findFirst();
    }

    private Stream<List<Verdict.Change>> candidatePairs(BigFraction total) {
        List<Integer> rows = wrong(sums.rows(), total);
        List<Integer> columns = wrong(sums.columns(), total);
        if (rows.size() == 2 && columns.size() == 2) {
            return IntStream.of(0, 1)
                    .mapToObj(k -> exchange(
                            new Position(rows.get(0), columns.get(k)), new Position(rows.get(1), columns.get(1 - k))));
        }
        if (rows.size() == 2 && columns.isEmpty()) {
            return IntStream.range(0, n)
                    .mapToObj(k -> exchange(new Position(rows.get(0), k), new Position(rows.get(1), k)));
        }
        if (rows.isEmpty() && columns.size() == 2) {
            return IntStream.range(0, n)
                    .mapToObj(k -> exchange(new Position(k, columns.get(0)), new Position(k, columns.get(1))));
        }
        return Stream.empty();
    }

    private List<Verdict.Change> exchange(Position a, Position b) {
        BigFraction first = grid.number(a.index(n));
        BigFraction second = grid.number(b.index(n));
        return List.of(new Verdict.Change(a, first, second), new Verdict.Change(b, second, first));
    }

    private boolean balances(List<Verdict.Change> changes) {
        BigFraction total = sumAfter(changes, 0);
        return IntStream.range(1, lines.size())
                .allMatch(k -> sumAfter(changes, k).equals(total));
    }

    private BigFraction sumAfter(List<Verdict.Change> changes, int line) {
        BigFraction sum = sums.all().get(line);
        for (Verdict.Change change : changes) {
            if (lines.get(line).holds(change.position(), n)) {
                sum = sums.operation().replacing(sum, change.found(), change.expected());
            }
        }
        return sum;
    }

    private List<Integer> wrong(List<BigFraction> totals, BigFraction right) {
        return IntStream.range(0, n)
                .filter(k -> !totals.get(k).equals(right))
                .boxed()
                .toList();
    }
}
