package org.magicsquares.algorithm.solve.deduce;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Scale;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

/** A grid as a pupil keeps it: what is written, each line's sum so far, the unused numbers, and the steps taken. */
final class WorkingGrid {
    private static final int MOST_CELLS_NAMED = 16;
    private static final String FORCED = "The {sums} force %s in %s, but that is";
    private static final String IRRATIONAL = "not a whole number or a fraction.";

    private final int n;
    private final List<Line> lines;
    private final int[][] blanks;
    private final Linear[] sums;
    private final @Nullable Linear[] cells;
    private final Checklist checklist;
    /** The letters that have been replaced, in turn. */
    private final Map<Character, Linear> solved = new LinkedHashMap<>();

    private final SortedSet<Character> letters = new TreeSet<>();
    private final List<Step> steps = new ArrayList<>();
    private final Scale scale;

    private final Meter meter;
    private @Nullable Fact total;

    WorkingGrid(int order, Checklist checklist, @Nullable Linear total, Scale scale, Meter meter) {
        this.meter = meter;
        this.n = order;
        this.lines = Line.all(n);
        this.blanks = lines.stream().map(line -> line.cells(n)).toArray(int[][]::new);
        this.sums =
                Collections.nCopies(lines.size(), Linear.of(BigFraction.ZERO)).toArray(Linear[]::new);
        this.cells = new Linear[n * n];
        this.checklist = checklist;
        this.scale = scale;
        this.total = total == null ? null : new Fact("", "the {total} is", total);
        if (total != null) {
            letters.addAll(total.terms().keySet());
        }
    }

    int order() {
        return n;
    }

    Scale scale() {
        return scale;
    }

    Meter meter() {
        return meter;
    }

    int lines() {
        return sums.length;
    }

    int[] blanks(int line) {
        return blanks[line];
    }

    int[] blanks(int[] group) {
        return Arrays.stream(group).filter(cell -> cells[cell] == null).toArray();
    }

    Linear sum(int line) {
        return sums[line];
    }

    /** Of those of the cells that are written in. */
    Linear sum(int[] group) {
        return Arrays.stream(group)
                .mapToObj(this::at)
                .filter(Objects::nonNull)
                .reduce(Linear.of(BigFraction.ZERO), Linear::plus);
    }

    @Nullable
    Linear at(int cell) {
        return cells[cell];
    }

    @Nullable
    Linear total() {
        return total == null ? null : total.value();
    }

    /** The total, and how it is known. */
    @Nullable
    Fact sourceOfTotal() {
        return total;
    }

    /** Whether any step has filled a cell. */
    boolean hasWritten() {
        return steps.stream()
                .anyMatch(step -> !step.cells().isEmpty() || !step.expressions().isEmpty());
    }

    Grid numbers() {
        return Grid.of(n, cell -> cells[cell] != null && cells[cell].isNumber() ? cells[cell].constant() : null);
    }

    Map<Integer, Linear> expressions() {
        Map<Integer, Linear> expressions = new TreeMap<>();
        for (int cell = 0; !letters.isEmpty() && cell < cells.length; cell++) {
            Linear value = cells[cell];
            if (value != null && !value.isNumber()) {
                expressions.put(cell, value);
            }
        }
        return expressions;
    }

    /** Those that have no value yet. */
    Set<Character> letters() {
        return letters;
    }

    boolean hasUsed(char letter) {
        return letters.contains(letter) || solved.containsKey(letter);
    }

    /** With each letter that has been solved for replaced. */
    Linear current(Linear expression) {
        Linear value = expression;
        for (Map.Entry<Character, Linear> each : solved.entrySet()) {
            value = replaced(value, each.getKey(), each.getValue());
        }
        return value;
    }

    private Linear replaced(Linear expression, char letter, Linear value) {
        BigFraction times = expression.terms().get(letter);
        if (times != null) {
            meter.work(Exact.costOfLength(value.terms().values(), times));
        }
        return expression.with(letter, value);
    }

    Checklist checklist() {
        return checklist;
    }

    List<Step> steps() {
        return steps;
    }

    String name(int line) {
        return lines.get(line).inWords();
    }

    /** The line's name at the start of a sentence. */
    String subject(int line) {
        return Words.capitalised(name(line));
    }

    /** A full line's cells, as in "8 + (x+1) + 3". */
    String terms(int line) {
        return Arrays.stream(lines.get(line).cells(n))
                .mapToObj(cell -> text(requireNonNull(cells[cell])))
                .map(term -> CharMatcher.anyOf("+-").matchesAnyOf(term) ? "(" + term + ")" : term)
                .collect(Collectors.joining(" " + scale.operation().sign() + " "));
    }

    String place(int cell) {
        return Position.of(cell, n).inWords();
    }

    String text(Linear value) {
        return scale.text(value);
    }

    String format(String template, Object... arguments) {
        return scale.format(template, arguments);
    }

    /** Takes a step that finds the total, which ends the sentence. Like {@link #write}, it returns true. */
    boolean setTotal(Fact source, String rule, String opening) throws Contradiction {
        total = source;
        String text = opening + text(source.value()) + ".";
        if (isIrrational(source.value())) {
            throw new Contradiction("%s That is %s", text, IRRATIONAL);
        }
        remark(rule, text);
        return true;
    }

    /** A root may be, in a square of products. */
    private boolean isIrrational(Linear value) {
        return scale.number(value.constant()).isEmpty();
    }

    /** Takes a step that writes nothing. */
    void remark(String rule, String text) {
        steps.add(new Step(rule, scale.worded(text), List.of()));
    }

    /** Takes a step that fills a cell. */
    boolean write(int cell, Linear value, String rule, String why) throws Contradiction {
        if (isIrrational(value)) {
            throw new Contradiction("%s So %s would be %s, which is %s", why, place(cell), value, IRRATIONAL);
        }
        enter(cell, value, FORCED);
        return addStep(rule, why + " Write " + text(value) + " in " + place(cell) + ".", List.of(cell));
    }

    /** Takes a step that puts a letter's value in its place, wherever it stands. */
    boolean substitute(char letter, Linear value) throws Contradiction {
        Map<Integer, Linear> changed =
                Maps.filterValues(expressions(), each -> each.terms().containsKey(letter));
        letters.remove(letter);
        solved.put(letter, value);
        Arrays.setAll(sums, line -> replaced(sums[line], letter, value));
        StringBuilder text = new StringBuilder(format("Put %s in place of %s.", value, letter));
        int named = 0;
        for (Map.Entry<Integer, Linear> cell : changed.entrySet()) {
            Linear now = replaced(cell.getValue(), letter, value);
            use(cell.getKey(), now, FORCED);
            if (named++ < MOST_CELLS_NAMED) {
                text.append(format(" In %s, %s becomes %s.", place(cell.getKey()), cell.getValue(), now));
            }
        }
        if (named > MOST_CELLS_NAMED) {
            text.append(" Do the same in the other cells.");
        }
        if (total != null && total.value().terms().containsKey(letter)) {
            Fact now = total.with(letter, value);
            text.append(format(" The total, %s, becomes %s.", total.value(), now.value()));
            total = now;
        }
        return addStep("substitute", text.toString(), changed.keySet());
    }

    private boolean addStep(String rule, String text, Collection<Integer> written) {
        List<Step.Cell> numbers = new ArrayList<>(1);
        List<Step.Expression> expressions = new ArrayList<>(0);
        for (int cell : written) {
            Linear value = requireNonNull(cells[cell]);
            if (value.isNumber()) {
                numbers.add(new Step.Cell(
                        Position.of(cell, n), scale.number(value.constant()).orElseThrow()));
            } else {
                expressions.add(new Step.Expression(Position.of(cell, n), text(value)));
            }
        }
        return steps.add(new Step(rule, scale.worded(text), numbers, List.of(), List.of(), expressions));
    }

    void enter(LetteredGrid clues) throws Contradiction {
        clues.expressions().values().forEach(each -> letters.addAll(each.terms().keySet()));
        for (int cell = 0; cell < cells.length; cell++) {
            Linear value = clues.at(cell);
            if (value != null) {
                enter(cell, value, "The %s in %s is");
            }
        }
    }

    private void enter(int cell, Linear value, String objection) throws Contradiction {
        use(cell, value, objection);
        Position position = Position.of(cell, n);
        for (int line = 0; line < sums.length; line++) {
            if (lines.get(line).holds(position, n)) {
                sums[line] = sums[line].plus(value);
                int[] rest = Arrays.copyOf(blanks[line], blanks[line].length - 1);
                int place = Arrays.binarySearch(blanks[line], cell);
                System.arraycopy(blanks[line], place + 1, rest, place, rest.length - place);
                blanks[line] = rest;
            }
        }
    }

    /** Puts a value in a cell and, if it is a number, crosses it off the list. */
    private void use(int cell, Linear value, String objection) throws Contradiction {
        cells[cell] = value;
        if (!checklist.isEmpty() && value.isNumber()) {
            checklist.crossOff(value.constant(), () -> format(objection, value, place(cell)));
        }
    }
}
