package org.magicsquares.algorithm.solve.deduce;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

/** A pupil's working in a grid of expressions: find the total, make an equation of a full line, solve it, and go on. */
public final class LetterWorking {
    private static final int CENTRE = 4;

    private final int n;
    private final Notation notation;
    private final @Nullable Linear[] cells;
    private final List<Step> steps = new ArrayList<>();
    private @Nullable Linear total;

    public LetterWorking(Grid clues, Map<Integer, Linear> expressions, @Nullable BigFraction sum, Notation notation) {
        this.n = clues.order();
        this.notation = notation;
        this.cells = new Linear[n * n];
        Arrays.setAll(cells, cell -> clues.isBlank(cell) ? expressions.get(cell) : Linear.of(clues.number(cell)));
        this.total = sum == null ? null : Linear.of(sum);
    }

    /** The steps until no letter is left, or nothing more follows. The system must be consistent. */
    public List<Step> run(LinearSystem system) {
        boolean progress = true;
        while (progress && letters().findAny().isPresent()) {
            progress = useKnownSum() || fillBlank() || useAllSums(system);
        }
        return steps;
    }

    /** What has been worked out, as far as it has no letters. */
    public @Nullable BigFraction number(int cell) {
        Linear value = cells[cell];
        return value != null && value.isNumber() ? value.constant() : null;
    }

    private Stream<Character> letters() {
        return Stream.of(cells).filter(Objects::nonNull).flatMap(cell -> cell.terms().keySet().stream());
    }

    private boolean useKnownSum() {
        Linear centre = n == 3 ? cells[CENTRE] : null;
        for (Line line : Line.all(n)) {
            List<Linear> known = known(line);
            if (known.size() == n
                    && equate(Words.capitalised(line.inWords()) + " adds to the total", terms(known), sum(known))) {
                return true;
            }
        }
        return centre != null
                && equate(
                        "In a 3×3 square three times the centre is the total",
                        "3 × " + terms(List.of(centre)),
                        centre.times(BigFraction.of(3)));
    }

    private boolean equate(String why, String terms, Linear sum) {
        Linear before = total;
        if (before == null) {
            total = sum;
            return steps.add(
                    new Step("total", why + ", which is therefore " + terms + " = " + text(sum) + ".", List.of()));
        }
        Linear zero = sum.minus(before);
        if (zero.isNumber()) {
            return false;
        }
        char letter = zero.terms().lastKey();
        BigFraction times = requireNonNull(zero.terms().get(letter));
        Linear value = Linear.of(letter).minus(zero.times(times.reciprocal()));
        String collected = times.abs().equals(BigFraction.ONE)
                ? ""
                : text(Linear.of(letter).times(times.abs())) + " = " + text(value.times(times.abs())) + ", and ";
        return substitute(
                letter,
                value,
                "equation",
                Words.format("%s: %s = %s. That is %s = %3$s, so %s", why, terms, text(before), text(sum), collected));
    }

    private boolean fillBlank() {
        Linear sum = total;
        for (Line line : sum == null ? List.<Line>of() : Line.all(n)) {
            List<Linear> known = known(line);
            if (sum != null && known.size() == n - 1) {
                int blank = Arrays.stream(line.cells(n))
                        .filter(cell -> cells[cell] == null)
                        .findFirst()
                        .orElseThrow();
                String why = Words.format(
                        "%s has one blank: take %s from the total, %s.",
                        Words.capitalised(line.inWords()), text(sum(known)), text(sum));
                return write(blank, sum.minus(sum(known)), "last-blank", why);
            }
        }
        return sum != null
                && n == 3
                && cells[CENTRE] == null
                && write(
                        CENTRE,
                        sum.times(BigFraction.of(1, 3)),
                        "centre",
                        "In a 3×3 square the centre is a third of the total.");
    }

    private boolean useAllSums(LinearSystem system) {
        return letters()
                .filter(letter -> system.letter(letter).isNumber())
                .findFirst()
                .map(letter -> substitute(
                        letter,
                        system.letter(letter),
                        "algebra",
                        "No line is enough alone, but all their equations together give "))
                .orElse(false);
    }

    private boolean write(int cell, Linear value, String rule, String why) {
        cells[cell] = value;
        return steps.add(new Step(
                rule,
                why + " Write " + text(value) + " in " + Position.of(cell, n).inWords() + ".",
                written(IntStream.of(cell))));
    }

    private boolean substitute(char letter, Linear value, String rule, String opening) {
        int[] changed = IntStream.range(0, n * n)
                .filter(cell -> cells[cell] != null && cells[cell].terms().containsKey(letter))
                .toArray();
        Arrays.stream(changed)
                .forEach(cell -> cells[cell] = requireNonNull(cells[cell]).with(letter, value));
        total = total == null ? null : total.with(letter, value);
        return steps.add(new Step(
                rule,
                opening + letter + " = " + text(value) + ". Put that in place of each " + letter + ".",
                written(Arrays.stream(changed))));
    }

    private List<Step.Cell> written(IntStream changed) {
        return changed.filter(cell -> number(cell) != null)
                .mapToObj(cell -> new Step.Cell(Position.of(cell, n), requireNonNull(number(cell))))
                .toList();
    }

    private List<Linear> known(Line line) {
        return Arrays.stream(line.cells(n))
                .mapToObj(cell -> cells[cell])
                .filter(Objects::nonNull)
                .toList();
    }

    private static Linear sum(List<Linear> terms) {
        return terms.stream().reduce(Linear.of(BigFraction.ZERO), Linear::plus);
    }

    private String terms(List<Linear> terms) {
        return terms.stream()
                .map(this::text)
                .map(text -> text.matches("[\\w./]+") ? text : "(" + text + ")")
                .collect(Collectors.joining(" + "));
    }

    private String text(Linear value) {
        return value.text(notation);
    }
}
