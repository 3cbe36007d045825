package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;

/**
 * Conway's lozenge method, in which the odd numbers fill a diamond. As a formula it is a walk of half-diagonal steps.
 *
 * <pre>
 * 18 24  5  6 12
 * 22  3  9 15 16
 *  1  7 13 19 25
 * 10 11 17 23  4
 * 14 20 21  2  8</pre>
 */
final class Lozenge extends AbstractConstruction {
    Lozenge() {
        super(new Description(
                "lozenge",
                List.of(),
                "Conway's lozenge",
                "Write the odd numbers along the diagonals of a diamond, then carry each diagonal on round the edges with the even ones.",
                Orders.ODD));
    }

    @Override
    List<Property> properties(int order) {
        return List.of(Property.ASSOCIATIVE);
    }

    @Override
    Square formula(int order) {
        int middle = order / 2;
        return new WalkSquare(
                order, new Moves(new Position(middle, 0), new Position(-middle - 1, middle + 1), new Position(0, 1)));
    }

    @Override
    List<Step> procedure(int n) {
        StepRecorder recorder = new StepRecorder(n);
        for (int row = 0; row < n; row++) {
            int indent = Math.abs(row - n / 2);
            recorder.mark(new Window(row, indent, 1, n - 2 * indent), "");
        }
        recorder.endStep("diamond", "Shade the diamond that joins the middles of the four sides.");
        for (int diagonal = 0; diagonal < n; diagonal++) {
            List<Integer> odd = numbers(diagonal, n, 1);
            writeAlong(recorder, n, diagonal, 0, odd);
            recorder.endStep(
                    "odd",
                    "From %s, go up and right across the diamond with the odd numbers: %s.",
                    start(diagonal, n).inWords(),
                    Words.join(odd, "and"));
        }
        for (int diagonal = 0; diagonal < n && n > 1; diagonal++) {
            List<Integer> odd = numbers(diagonal, n, 1);
            List<Integer> even = numbers(diagonal, n, 0);
            writeAlong(recorder, n, diagonal, odd.size(), even);
            recorder.endStep(
                    "even",
                    "Carry on up and right from the %d, coming in at the far edge when you leave the grid, with the even numbers: %s.",
                    odd.get(odd.size() - 1),
                    Words.join(even, "and"));
        }
        return recorder.steps();
    }

    /** The odd or the even ones among a diagonal's n numbers. */
    private static List<Integer> numbers(int diagonal, int n, int parity) {
        return IntStream.rangeClosed(diagonal * n + 1, diagonal * n + n)
                .filter(number -> number % 2 == parity)
                .boxed()
                .toList();
    }

    private static Position start(int diagonal, int n) {
        return new Position(n / 2 + diagonal / 2, (diagonal + 1) / 2);
    }

    private static void writeAlong(StepRecorder recorder, int n, int diagonal, int skipped, List<Integer> numbers) {
        Position start = start(diagonal, n);
        for (int k = 0; k < numbers.size(); k++) {
            recorder.write(
                    Math.floorMod(start.row() - skipped - k, n), (start.column() + skipped + k) % n, numbers.get(k));
        }
    }
}
