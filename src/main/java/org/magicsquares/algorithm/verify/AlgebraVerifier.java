package org.magicsquares.algorithm.verify;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.AlgebraVerdict.Flaw;
import org.magicsquares.algorithm.verify.AlgebraVerdict.Repeated;
import org.magicsquares.algorithm.verify.AlgebraVerdict.WrongSum;

/** Checks a full grid of linear expressions, and finds the values of its letters at which the lines agree. */
public final class AlgebraVerifier {
    private static final int LARGEST_ORDER = 100;

    private final int order;
    private final List<Linear> cells;
    private final List<Line> lines;
    private final List<Linear> sums;
    private final Notation notation;
    private final Substitution values;

    private AlgebraVerifier(int order, List<Linear> cells, Notation notation, Meter meter) {
        this.values = new Substitution(meter);
        this.order = order;
        this.cells = cells;
        this.notation = notation;
        this.lines = Line.all(order);
        this.sums = lines.stream()
                .map(line -> Arrays.stream(line.cells(order))
                        .mapToObj(cells::get)
                        .reduce(Linear.of(BigFraction.ZERO), (sum, cell) -> values.counted(sum.plus(cell))))
                .toList();
    }

    /** A grid with a blank that no expression fills is refused. */
    public static AlgebraVerdict verify(LetteredGrid grid, Notation notation, Meter meter) {
        if (grid.emptyCells().findAny().isPresent()) {
            throw ScaledGrid.unfinished(grid.order(), grid.emptyCells());
        }
        if (grid.order() > LARGEST_ORDER) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "There is a letter in %s. A grid with letters is checked up to order %d.",
                    Position.of(Collections.min(grid.expressions().keySet()), grid.order())
                            .inWords(),
                    LARGEST_ORDER);
        }
        List<Linear> cells = IntStream.range(0, grid.numbers().size())
                .mapToObj(cell -> requireNonNull(grid.at(cell)))
                .toList();
        return new AlgebraVerifier(grid.order(), cells, notation, meter).verdict();
    }

    private AlgebraVerdict verdict() {
        List<WrongSum> wrong = wrongSums();
        List<Repeated> repeats = repeats(cells);
        Optional<String> conflict = constantGap().or(this::equateLines);
        String summary = conflict.map(why -> "Not magic: no values of the letters make all the lines agree. " + why)
                .orElseGet(() -> wrong.isEmpty() ? alwaysEqual(repeats) : sometimesEqual());
        return new AlgebraVerdict(
                cells,
                sums,
                repeats.isEmpty(),
                conflict.isPresent() ? Map.of() : values.numbers(),
                summary,
                Stream.<Flaw>concat(wrong.stream(), repeats.stream())
                        .limit(Verdict.MOST_FAULTS)
                        .toList(),
                wrong.size() + repeats.size());
    }

    private List<WrongSum> wrongSums() {
        Multiset<Linear> votes = ImmutableMultiset.copyOf(sums);
        Linear commonest = Collections.max(sums, Comparator.comparing(votes::count));
        return IntStream.range(0, sums.size())
                .filter(k -> !sums.get(k).equals(commonest))
                .mapToObj(k -> new WrongSum(lines.get(k), sums.get(k), commonest))
                .toList();
    }

    private List<Repeated> repeats(List<Linear> expressions) {
        Map<Linear, List<Position>> places = new LinkedHashMap<>();
        for (int cell = 0; cell < expressions.size(); cell++) {
            places.computeIfAbsent(expressions.get(cell), value -> new ArrayList<>())
                    .add(Position.of(cell, order));
        }
        return places.entrySet().stream()
                .filter(each -> each.getValue().size() > 1)
                .map(each -> new Repeated(
                        each.getKey(),
                        each.getValue().size(),
                        each.getValue().stream().limit(Verdict.MOST_FAULTS).toList()))
                .toList();
    }

    /** The plainest proof that the lines never agree: two totals such as 3a and 3a+1. */
    private Optional<String> constantGap() {
        for (int k = 1; k < sums.size(); k++) {
            for (int earlier = 0; earlier < k; earlier++) {
                if (sums.get(earlier).terms().equals(sums.get(k).terms())
                        && !sums.get(earlier).equals(sums.get(k))) {
                    return Optional.of(Words.capitalised(contrast(earlier, k)));
                }
            }
        }
        return Optional.empty();
    }

    /** Gives the letters the values that make each line agree with row 1, or says why there are none. */
    private Optional<String> equateLines() {
        List<String> used = new ArrayList<>(List.of(lines.get(0).inWords()));
        for (int k = 1; k < sums.size(); k++) {
            Linear gap = values.applyTo(sums.get(k).minus(sums.get(0)));
            if (!gap.isNumber()) {
                values.solve(gap);
                used.add(lines.get(k).inWords());
            } else if (gap.constant().signum() != 0) {
                return Optional.of(Words.format(
                        "%s agree only when %s, and then %s",
                        Words.capitalised(Words.join(used, "and")), values.text(notation), contrast(0, k)));
            }
        }
        return Optional.empty();
    }

    private String contrast(int line, int other) {
        return Words.format(
                "%s adds to %s, but %s to %s.",
                lines.get(line).inWords(), total(line), lines.get(other).inWords(), total(other));
    }

    private String total(int line) {
        return values.applyTo(sums.get(line)).text(notation);
    }

    private String alwaysEqual(List<Repeated> repeats) {
        String agreement = "every row, column and diagonal adds to " + total(0);
        return repeats.isEmpty()
                ? "Magic: " + agreement + ", and no expression appears twice."
                : "Not magic: " + agreement + ", but " + repeats.get(0).message(notation);
    }

    private String sometimesEqual() {
        List<Linear> then = cells.stream().map(values::applyTo).toList();
        List<Repeated> repeats = repeats(then);
        String condition = "only when " + values.text(notation);
        if (!repeats.isEmpty()) {
            return "Not magic: the lines agree " + condition + ", and then "
                    + repeats.get(0).message(notation);
        }
        return then.stream().allMatch(Linear::isNumber)
                ? "Magic " + condition + "."
                : "Magic " + condition + ". Every line then adds to " + total(0) + ", and no expression appears twice.";
    }
}
