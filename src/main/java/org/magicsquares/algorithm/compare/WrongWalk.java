package org.magicsquares.algorithm.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.magicsquares.algorithm.square.Words;

/** Names a walk's first wrong move from the programs that give the grid, even if that number was written over. */
final class WrongWalk {
    private WrongWalk() {}

    static Optional<Diagnosis> replayed(Diagnosis.Case wrong) {
        List<WalkProgram.WrongMove> moves = wrong.reading().replays();
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        Comparator<WalkProgram.WrongMove> byNumber = Comparator.comparingInt(WalkProgram.WrongMove::number);
        WalkProgram.WrongMove earliest = Collections.min(moves, byNumber);
        WalkProgram.WrongMove latest = Collections.max(moves, byNumber);
        if (earliest.number() != latest.number()) {
            String doubt = Words.format(
                    "The comparison cannot tell whether this was the first wrong move: a wrong move of the %s gives the same grid.",
                    wrong.term(earliest.number()));
            return Optional.of(new Diagnosis(latest.number(), List.of(doubt), false));
        }
        List<String> causes = new ArrayList<>();
        boolean oneCell = moves.stream().allMatch(move -> move.cell() == earliest.cell());
        if (oneCell && !wrong.overlay().holds(earliest.number())) {
            causes.add(Words.format(
                    "It seems to have been written in %s.",
                    wrong.overlay().inGrid(earliest.cell()).inWords()));
        }
        if (earliest.tookZeroForEmpty()) {
            causes.add("The cell that held the 0 seems to have been taken for empty.");
        }
        return Optional.of(new Diagnosis(earliest.number(), causes, true));
    }
}
