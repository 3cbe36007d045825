package org.magicsquares.algorithm.compare;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.construct.Hire;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.square.Words;

/**
 * Names the first exchange in de la Hire's helper square that was missed or wrongly made. A number less 1, in base n, has
 * the helper's entry for its cell as the high digit, and the entry for the transposed cell as the low digit.
 */
final class WrongHelperSquare {
    private WrongHelperSquare() {}

    static Optional<Diagnosis> diagnose(Diagnosis.Case wrong) {
        Overlay overlay = wrong.overlay();
        if (!(wrong.method() instanceof Hire) || !comesFromExchanges(overlay)) {
            return Optional.empty();
        }
        int n = overlay.order();
        return overlay
                .numbers()
                .filter(number -> entry(overlay, overlay.home(number)) != (number - 1) / n)
                .map(overlay::home)
                .min()
                .stream()
                .mapToObj(cell -> new Diagnosis(wrong.first(), List.of(cause(overlay, cell)), false))
                .findFirst();
    }

    /** Whether the grid is rightly combined from a helper square whose rows differ from 1..n only by mirror pairs. */
    private static boolean comesFromExchanges(Overlay overlay) {
        int n = overlay.order();
        return IntStream.range(0, overlay.size()).allMatch(cell -> {
            int number = overlay.numberAt(cell);
            boolean combined =
                    number != Numbering.NONE && (number - 1) % n == entry(overlay, Symmetry.TRANSPOSE.move(cell, n));
            int entry = entry(overlay, cell);
            boolean fromItsPair = entry == cell % n || entry == n - 1 - cell % n;
            return combined && fromItsPair;
        });
    }

    /** The entry of the grid's helper square, from 0. */
    private static int entry(Overlay overlay, int cell) {
        return (overlay.numberAt(cell) - 1) / overlay.order();
    }

    private static String cause(Overlay overlay, int cell) {
        int n = overlay.order();
        int column = cell % n;
        String fault = entry(overlay, cell) == column
                ? "was missed"
                : "was wrongly made, as the method does not exchange them";
        return Words.format(
                "In row %d of the helper square, the exchange of %d with %d %s.",
                cell / n + 1, column + 1, n - column, fault);
    }
}
