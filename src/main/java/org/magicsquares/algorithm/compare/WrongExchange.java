package org.magicsquares.algorithm.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.construct.Exchanging;
import org.magicsquares.algorithm.square.Words;

/**
 * Names the first exchange, row by row, that was missed or wrongly made. It applies only if the grid was filled rightly,
 * so that exchanges account for every wrong cell.
 */
final class WrongExchange {
    private enum Fault {
        /** The cell still holds its first number. */
        MISSED,
        /** One number of the pair was copied over the other. */
        HALF_MADE,
        /** The cell was exchanged with a cell that is not its partner. */
        WRONG_PARTNER
    }

    private final Diagnosis.Case wrong;
    private final Overlay overlay;
    /** Where each number stands before the exchanges. */
    private final Places filled;

    private WrongExchange(Diagnosis.Case wrong, Exchanging method) {
        this.wrong = wrong;
        this.overlay = wrong.overlay();
        this.filled = Places.of(method.beforeExchanges(overlay.order()));
    }

    static Optional<Diagnosis> diagnose(Diagnosis.Case wrong) {
        return wrong.method() instanceof Exchanging method
                ? new WrongExchange(wrong, method).first()
                : Optional.empty();
    }

    private Optional<Diagnosis> first() {
        if (startingInWrongCells().anyMatch(number -> fault(number).isEmpty())) {
            return Optional.empty();
        }
        return startingInWrongCells()
                .boxed()
                .min(Comparator.comparingInt(this::firstCellOfPair).thenComparingInt(filled::cellOf))
                .flatMap(number -> fault(number).map(fault -> describe(number, fault)));
    }

    private int firstCellOfPair(int number) {
        return Math.min(filled.cellOf(number), overlay.home(number));
    }

    /** The numbers that are first written in the cells that end up wrong. */
    private IntStream startingInWrongCells() {
        return overlay.numbers().filter(number -> {
            int cell = filled.cellOf(number);
            int held = overlay.numberAt(cell);
            boolean right = held != Numbering.NONE && overlay.home(held) == cell;
            return !right && !overlay.isBlank(cell);
        });
    }

    private Optional<Fault> fault(int number) {
        int held = overlay.numberAt(filled.cellOf(number));
        if (held == Numbering.NONE) {
            return Optional.empty();
        }
        if (held == number) {
            return Optional.of(overlay.isPlaced(number) ? Fault.HALF_MADE : Fault.MISSED);
        }
        boolean exchanged = overlay.numberAt(filled.cellOf(held)) == number;
        return exchanged ? Optional.of(Fault.WRONG_PARTNER) : Optional.empty();
    }

    /** The number that the method exchanges with this one, or the number itself if it stays. */
    private int partner(int number) {
        int cell = filled.cellOf(number);
        return overlay.numbers()
                .filter(each -> overlay.home(each) == cell)
                .findFirst()
                .orElseThrow();
    }

    private Diagnosis describe(int number, Fault fault) {
        int partner = partner(number);
        return switch (fault) {
            case MISSED ->
                new Diagnosis(
                        number,
                        List.of(Words.format("Its exchange with the %s was missed.", wrong.term(partner))),
                        true);
            case HALF_MADE ->
                new Diagnosis(
                        partner,
                        List.of(Words.format(
                                "Its exchange with the %s was wrongly made: both cells hold the %1$s.",
                                wrong.term(number))),
                        true);
            case WRONG_PARTNER -> wrongPartner(number, partner);
        };
    }

    private Diagnosis wrongPartner(int number, int partner) {
        String made = Words.format(
                "It was wrongly exchanged with the %s.", wrong.term(overlay.numberAt(filled.cellOf(number))));
        if (partner == number) {
            return new Diagnosis(number, List.of(made, "The method does not exchange it."), false);
        }
        return new Diagnosis(number, List.of(made), true);
    }
}
