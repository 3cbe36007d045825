package org.magicsquares.algorithm.compare;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Words;

/** Looks past numbers that were written over: the wrong move was a later number's. */
final class LostNumbers {
    private LostNumbers() {}

    static Optional<Diagnosis> diagnose(Diagnosis.Case wrong) {
        Overlay overlay = wrong.overlay();
        int number = overlay.numbers()
                .filter(each -> overlay.isOutOfPlace(each) && !overlay.seemsWrittenOver(each))
                .findFirst()
                .orElse(wrong.first());
        OptionalInt hidden = IntStream.range(1, number)
                .filter(earlier -> hidesItsMove(wrong, earlier, number))
                .findFirst();
        if (hidden.isPresent()) {
            String doubt = Words.format(
                    "The comparison cannot tell whether this was the first wrong move, as the grid does not show where the %s was written.",
                    wrong.term(hidden.getAsInt()));
            return Optional.of(new Diagnosis(number, List.of(doubt), false));
        }
        return number == wrong.first() ? Optional.empty() : Optional.of(new Diagnosis(number, List.of(), true));
    }

    /** Whether an earlier number is lost in a way that the blamed number's move does not account for. */
    private static boolean hidesItsMove(Diagnosis.Case wrong, int earlier, int blamed) {
        Overlay overlay = wrong.overlay();
        if (overlay.seemsWrittenOver(earlier)) {
            return overlay.numberAt(overlay.home(earlier)) != blamed;
        }
        // A walk finds each cell from the one before, so a blank there hides a move too.
        return wrong.method() instanceof Walk && earlier == blamed - 1 && !overlay.isPlaced(earlier);
    }
}
