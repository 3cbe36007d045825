package org.magicsquares.algorithm.compare;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.construct.Lux;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Symmetry;

/** Names the first LUX block that is in the wrong place, by replaying the Siamese walk from block to block. */
final class WrongBlockWalk {
    private WrongBlockWalk() {}

    static Optional<Diagnosis> diagnose(Diagnosis.Case wrong) {
        if (!(wrong.method() instanceof Lux)) {
            return Optional.empty();
        }
        int half = wrong.overlay().order() / 2;
        Numbering turns = Numbering.fromOne(Grid.of(half, block -> turnOf(block, wrong.overlay())));
        if (!turns.hasOnlyDistinctTerms()) {
            return Optional.empty();
        }
        Overlay blocks = new Overlay(Places.of(Walk.UNIFORM_STEP.square(half)), turns, Symmetry.IDENTITY);
        List<Integer> wrongTurns = WalkMistakes.giving(blocks).stream()
                .map(WalkProgram.WrongMove::number)
                .distinct()
                .toList();
        if (wrongTurns.size() != 1) {
            return Optional.empty();
        }
        int number = 4 * wrongTurns.get(0) - 3;
        boolean followsOtherFault = wrong.first() < number && !wrong.overlay().seemsWrittenOver(wrong.first());
        if (followsOtherFault || wrong.overlay().isPlaced(number)) {
            return Optional.empty();
        }
        return Optional.of(new Diagnosis(number, List.of("The walk from block to block goes wrong here."), true));
    }

    /** When the walk last visited a block, going by its highest number. It is 0 for a block that was never reached. */
    private static BigFraction turnOf(int block, Overlay overlay) {
        int n = overlay.order();
        Position place = Position.of(block, n / 2);
        int corner = 2 * place.row() * n + 2 * place.column();
        int highest = IntStream.of(corner, corner + 1, corner + n, corner + n + 1)
                .map(overlay::numberAt)
                .max()
                .orElseThrow();
        return Exact.of(highest / 4);
    }
}
