package org.magicsquares.algorithm.compare;

import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;

/** Recognises a grid whose wrong cells are all out by one amount, as after n² - k for n² + 1 - k. */
final class ShiftedCells {

    private ShiftedCells() {}

    static Optional<Diagnosis> diagnose(Diagnosis.Case wrong) {
        // In a walk, one number that is written over shifts all that follow, and that move is the one to name.
        if (wrong.method() instanceof Walk) {
            return Optional.empty();
        }
        Overlay overlay = wrong.overlay();
        List<BigFraction> shifts = overlay.numbers()
                .filter(number -> !overlay.isPlaced(number) && !overlay.isBlank(overlay.home(number)))
                .mapToObj(number -> Exact.minus(
                        overlay.valueAt(overlay.home(number)), overlay.form().term(number)))
                .toList();
        // A few cells may agree by chance.
        if (shifts.size() < Math.max(3, overlay.order()) || !shifts.stream().allMatch(shifts.get(0)::equals)) {
            return Optional.empty();
        }
        BigFraction shift = shifts.get(0);
        String cause = Words.format(
                "If the grid counts from %s, then %,d cells are each %s too %s, and the others are right.",
                wrong.term(1),
                shifts.size(),
                wrong.notation().text(shift.abs()),
                shift.signum() > 0 ? "large" : "small");
        return Optional.of(new Diagnosis(wrong.first(), List.of(cause), false));
    }
}
