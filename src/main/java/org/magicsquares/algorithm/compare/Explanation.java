package org.magicsquares.algorithm.compare;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.square.Words;

/**
 * Puts a divergence in words.
 *
 * @param withSteps whether the grid is small enough for the method's steps to be made
 */
record Explanation(Construction method, boolean withSteps, Notation notation) {

    /** For a grid that had to be the method's own square, and is that square in another form. */
    Divergence ofOtherForm(Overlay own, Form copied) {
        return inOtherForm(own, "The grid is " + Words.join(copied.differences(notation), "and") + ".");
    }

    /** For a grid that had to be the method's own square, is no form of it, and comes nearest to another form. */
    Divergence nearOtherForm(Overlay own, Form nearest) {
        return inOtherForm(
                own,
                Words.format(
                        "The grid is no form of the method's square, and comes nearest to one that is %s.",
                        Words.join(nearest.differences(notation), "and")));
    }

    private Divergence inOtherForm(Overlay own, String formInWords) {
        int number = own.firstOutOfPlace().orElseThrow();
        return at(
                number,
                own,
                List.of(
                        whereItIs(number, own, "is"),
                        formInWords,
                        "It must be the method's own way up, and count from 1."));
    }

    /** Null if no number is out of place. */
    @Nullable
    Divergence ofWrongMove(Choice choice) {
        Overlay overlay = choice.reading().overlay();
        OptionalInt outOfPlace = overlay.firstOutOfPlace();
        if (outOfPlace.isEmpty()) {
            return null;
        }
        Diagnosis diagnosis =
                Diagnosis.of(new Diagnosis.Case(method, choice.reading(), outOfPlace.getAsInt(), notation));
        int blamed = diagnosis.number();
        // A replay can show that a number went wrong although its cell is blank.
        int first = Math.min(outOfPlace.getAsInt(), blamed);

        List<String> sentences = new ArrayList<>();
        if (choice.rival() != null) {
            sentences.add(doubt(choice.rival().overlay().form()));
        }
        if (first != blamed) {
            sentences.add(notTheWrongMove(first, overlay));
        }
        boolean wrongStart = blamed == 1 && method instanceof Walk && overlay.holds(1);
        sentences.add(whereItIs(blamed, overlay, wrongStart ? "starts in the wrong cell: it is" : "is"));
        sentences.addAll(diagnosis.causes());
        if (hasZerosForEmptyCells(first, overlay)) {
            sentences.add("Each 0 in the grid is taken for a cell that was never reached.");
        }
        sentences.addAll(formAndRule(diagnosis, overlay));
        return at(first, overlay, sentences);
    }

    private static Divergence at(int number, Overlay overlay, List<String> sentences) {
        return new Divergence(
                overlay.form().term(number),
                overlay.holds(number) ? overlay.inGrid(overlay.cellOf(number)) : null,
                overlay.inGrid(overlay.home(number)),
                overlay.symmetry(),
                String.join(" ", sentences));
    }

    private String doubt(Form rival) {
        return Words.format(
                "The comparison cannot tell whether the grid is meant to be %s, so it measures against the method's own way up.",
                Words.join(rival.differences(notation), "and"));
    }

    private String notTheWrongMove(int first, Overlay overlay) {
        Form form = overlay.form();
        if (!overlay.seemsWrittenOver(first)) {
            return notation.format(
                    "The %s is out of place, but another number's move went wrong first.", form.term(first));
        }
        return notation.format(
                "The %s is %s: the %s seems to have been written over it.",
                form.term(first),
                overlay.holds(first) ? "gone from its cell" : "missing",
                form.term(overlay.numberAt(overlay.home(first))));
    }

    private String whereItIs(int number, Overlay overlay, String verb) {
        return notation.format(
                "The %s %s %s, but the method puts it in %s.",
                overlay.form().term(number),
                verb,
                overlay.holds(number)
                        ? "in " + overlay.inGrid(overlay.cellOf(number)).inWords()
                        : "missing",
                overlay.inGrid(overlay.home(number)).inWords());
    }

    /** Whether the text calls a 0 missing although the grid has zeros. */
    private static boolean hasZerosForEmptyCells(int first, Overlay overlay) {
        return !overlay.holds(first) && overlay.numbering().isRepeated(first);
    }

    /** How the grid differs from the method's own form, and then the rule that places the number. */
    private List<String> formAndRule(Diagnosis diagnosis, Overlay overlay) {
        Form form = overlay.form();
        int number = diagnosis.number();
        List<String> sentences = new ArrayList<>();
        if (!form.term(number).equals(BigFraction.of(number))) {
            sentences.add(notation.format(
                    "The %s stands for the method's %d%s.",
                    form.term(number), number, diagnosis.withRule() ? ", and the rule uses the method's numbers" : ""));
        }
        // A turned walk is a walk too, so its rule can be in the grid's own directions.
        boolean turned = form.symmetry() != Symmetry.IDENTITY;
        boolean turnedWalk = turned && withSteps && method instanceof Walk;
        if (turned) {
            sentences.add(Words.format(
                    "The grid follows the method %s%s.",
                    form.symmetryInWords(), turnedWalk ? "" : "; the method's rules are for its own way up"));
        }
        if (diagnosis.withRule()) {
            sentences.add(turnedWalk ? turnedRule(number, overlay) : ownRule(number, overlay));
        }
        return sentences;
    }

    private static String turnedRule(int number, Overlay overlay) {
        int n = overlay.order();
        Construction turned = Walk.of(n, overlay.places().moves(overlay.symmetry()));
        return lastToWrite(overlay.inGrid(overlay.home(number)), turned.steps(n))
                .orElseThrow();
    }

    private String ownRule(int number, Overlay overlay) {
        int n = overlay.order();
        return lastToWrite(Position.of(overlay.home(number), n), withSteps ? method.steps(n) : List.of())
                .orElse(method.description().text());
    }

    /** The sentence of the last step that writes in a cell. */
    private static Optional<String> lastToWrite(Position cell, List<Step> steps) {
        return Lists.reverse(steps).stream()
                .filter(step -> step.cells().stream()
                        .anyMatch(written -> written.position().equals(cell)))
                .map(Step::text)
                .findFirst();
    }
}
