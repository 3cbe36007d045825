package org.magicsquares.algorithm.compare;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.construct.Lux;
import org.magicsquares.algorithm.square.Words;

/** Names a LUX block that holds its own four numbers in the wrong order. */
final class WrongBlock {
    private WrongBlock() {}

    static Optional<Diagnosis> diagnose(Diagnosis.Case wrong) {
        if (!(wrong.method() instanceof Lux)) {
            return Optional.empty();
        }
        Overlay overlay = wrong.overlay();
        int used = (wrong.first() - 1) / 4 * 4;
        int[] cells = IntStream.rangeClosed(used + 1, used + 4)
                .map(overlay::home)
                .sorted()
                .toArray();
        int[] found =
                Arrays.stream(cells).map(cell -> overlay.numberAt(cell) - used).toArray();
        boolean holdsItsNumbers = Arrays.equals(Arrays.stream(found).sorted().toArray(), new int[] {1, 2, 3, 4});
        if (!holdsItsNumbers) {
            return Optional.empty();
        }
        int[] expected = new int[4];
        for (int turn = 1; turn <= 4; turn++) {
            expected[Arrays.binarySearch(cells, overlay.home(used + turn))] = turn;
        }
        Lux.Letter letter = Lux.Letter.giving(expected).orElseThrow();
        String filled = Lux.Letter.giving(found).map(other -> "as " + other).orElse("in the wrong order");
        List<String> causes = List.of(
                Words.format("Its block is filled %s, but the method labels that block %s.", filled, letter),
                Words.format("The order for %s is %s.", letter, letter.stroke()));
        return Optional.of(new Diagnosis(wrong.first(), causes, false));
    }
}
