package org.magicsquares.algorithm.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.CubeVerdict.CubeProperty;
import org.magicsquares.algorithm.verify.CubeVerifier.Measured;
import org.magicsquares.algorithm.verify.CubeVerifier.WrongLine;

/** A cube's verdict in a few sentences. Layers, rows and columns are counted from 1. */
final class CubeSummary {

    private static final String EVERY_LINE = "every row, column, pillar and space diagonal";

    /** Enough for two cells that have been exchanged: each is on a row, a column, a pillar and perhaps a space diagonal. */
    private static final int NAMED_LINES = 8;

    private static final int NAMED_REPEATS = 3;
    private static final int NAMED_PLACES = 3;
    private static final int NAMED_MISSING = 10;

    private final ScaledGrid cells;
    private final int order;
    private final NumberCensus census;
    private final Notation notation;

    /** @param cells the cube's layers, one under another */
    CubeSummary(ScaledGrid cells, NumberCensus census, Notation notation) {
        this.cells = cells;
        this.order = cells.order();
        this.census = census;
        this.notation = notation;
    }

    String ofMagic(Measured planeDiagonals, List<CubeProperty> properties) {
        String numbers = census.normal() && order > 1
                ? Words.format("each number from 1 to %d appears once", cells.size())
                : "no number appears twice";
        List<String> sentences = new ArrayList<>();
        sentences.add(notation.format("Magic: %s adds to %s, and %s.", EVERY_LINE, planeDiagonals.total(), numbers));
        if (!properties.isEmpty()) {
            sentences.add("It is " + Words.join(Words.ids(properties), "and") + ".");
        }
        if (!planeDiagonals.wrong().isEmpty()) {
            sentences.add("It is not perfect: " + addsTo(planeDiagonals.wrong().get(0)) + ".");
        }
        return String.join(" ", sentences);
    }

    String ofFaulty(Measured lines) {
        List<String> sentences = new ArrayList<>();
        if (lines.wrong().isEmpty()) {
            sentences.add(notation.format(
                    "Not magic: %s adds to %s, but the numbers are not all different.", EVERY_LINE, lines.total()));
        } else {
            sentences.addAll(wrongLines(lines));
            crossing(lines.wrong()).ifPresent(sentences::add);
        }
        sentences.addAll(repeats());
        missing().ifPresent(sentences::add);
        return String.join(" ", sentences);
    }

    private List<String> wrongLines(Measured lines) {
        int wrong = lines.wrong().size();
        String measure = census.normal() ? "the total that these numbers need" : "the commonest total";
        List<String> sentences = new ArrayList<>();
        sentences.add(notation.format(
                "Not magic: %,d of the %,d lines %s not add to %s, %s.",
                wrong, lines.count(), wrong == 1 ? "does" : "do", lines.total(), measure));
        if (wrong > NAMED_LINES) {
            sentences.add(Words.format("These are the first %d.", NAMED_LINES));
        }
        lines.wrong().stream().limit(NAMED_LINES).forEach(line -> sentences.add(Words.capitalised(addsTo(line)) + "."));
        return sentences;
    }

    private String addsTo(WrongLine wrong) {
        return notation.format("%s adds to %s", wrong.line().inWords(order), cells.unscale(wrong.scaledSum()));
    }

    /** One wrong number spoils the row, the column and the pillar through it. Diagonals alone may meet in a centre that is right. */
    private Optional<String> crossing(List<WrongLine> wrong) {
        if (wrong.stream().filter(each -> !each.line().isDiagonal()).count() < 3) {
            return Optional.empty();
        }
        return wrong.get(0)
                .line()
                .cells(order)
                .filter(cell ->
                        wrong.stream().allMatch(each -> each.line().cells(order).anyMatch(own -> own == cell)))
                .mapToObj(cell -> notation.format(
                        "They all pass through the %s in %s.",
                        cells.unscale(cells.at(cell)), CubeCell.of(cell, order).inWords()))
                .findFirst();
    }

    private List<String> repeats() {
        List<String> sentences = new ArrayList<>();
        census.repeated().stream().limit(NAMED_REPEATS).forEach(repeat -> sentences.add(repeat(repeat)));
        long others = census.repeatedCount() - sentences.size();
        if (others > 0) {
            sentences.add(Words.format(
                    "%s %s repeated too.", Words.count(others, "other number"), others == 1 ? "is" : "are"));
        }
        return sentences;
    }

    private String repeat(Fault.Repeated repeat) {
        String places = requireNonNull(repeat.cells()).stream()
                .limit(NAMED_PLACES)
                .map(stacked -> CubeCell.of(stacked.index(order), order).inWords())
                .collect(Collectors.joining("; "));
        return notation.format(
                "The number %s appears %s: %s%s.",
                repeat.value(),
                repeat.times() == 2 ? "twice" : Words.count(repeat.times(), "time"),
                places,
                repeat.times() > NAMED_PLACES ? "; and elsewhere" : "");
    }

    /** Numbers are called missing only if every cell is one of 1 to n³. */
    private Optional<String> missing() {
        BitSet absent = new BitSet();
        absent.set(1, cells.size() + 1);
        for (int index = 0; index < cells.size(); index++) {
            long natural = cells.naturalAt(index);
            if (natural == 0) {
                return Optional.empty();
            }
            absent.clear((int) natural);
        }
        int count = absent.cardinality();
        if (count == 0) {
            return Optional.empty();
        }
        List<Object> named =
                new ArrayList<>(absent.stream().limit(NAMED_MISSING).boxed().toList());
        if (count > named.size()) {
            named.add(Words.count(count - named.size(), "other"));
        }
        return Optional.of(
                Words.format("Of the numbers 1 to %d, it lacks %s.", cells.size(), Words.join(named, "and")));
    }
}
