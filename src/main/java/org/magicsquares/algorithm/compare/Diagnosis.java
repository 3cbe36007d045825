package org.magicsquares.algorithm.compare;

import java.util.List;
import java.util.Optional;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Exchanging;
import org.magicsquares.algorithm.square.Notation;

/**
 * The first wrong move in one reading of a grid.
 *
 * @param number the method's number that the move put out of place
 * @param causes sentences that say what went wrong
 * @param withRule whether to add the method's rule for the number. It is left out if the pupil may have followed it.
 */
record Diagnosis(int number, List<String> causes, boolean withRule) {

    /** Recognises one kind of wrong move. */
    interface Rule {
        Optional<Diagnosis> apply(Case wrong);
    }

    /** @param first the first number that is out of place */
    record Case(Construction method, Reading reading, int first, Notation notation) {
        Overlay overlay() {
            return reading.overlay();
        }

        /** One of the method's numbers, as the grid writes it. */
        String term(int number) {
            return notation.text(overlay().form().term(number));
        }
    }

    private static final List<Rule> RULES = List.of(
            WrongWalk::replayed,
            WrongExchange::diagnose,
            WrongHelperSquare::diagnose,
            WrongBlock::diagnose,
            WrongBlockWalk::diagnose,
            ShiftedCells::diagnose,
            LostNumbers::diagnose);

    /** The first rule that applies decides. If none does, the wrong move is that of the first number out of place. */
    static Diagnosis of(Case wrong) {
        // The step that exchanges a number is no help if the mistake was in filling the grid.
        boolean withRule = !(wrong.method() instanceof Exchanging);
        return RULES.stream()
                .flatMap(rule -> rule.apply(wrong).stream())
                .findFirst()
                .orElseGet(() -> new Diagnosis(wrong.first(), List.of(), withRule));
    }
}
