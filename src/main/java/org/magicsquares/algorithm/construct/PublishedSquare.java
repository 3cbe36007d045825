package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.algorithm.square.Window;

/** A square that has no simple rule, and so is copied from its author. */
record PublishedSquare(String author, int year, Square numbers) implements Square {
    /** @param rows a line of text for each row */
    static PublishedSquare of(String author, int year, String rows) {
        int[] cells = Stream.of(rows.strip().split("\\s+"))
                .mapToInt(Integer::parseInt)
                .toArray();
        return new PublishedSquare(
                author, year, new StoredSquare((int) rows.lines().count(), cells));
    }

    @Override
    public int order() {
        return numbers.order();
    }

    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        numbers.fill(row, from, to, into, offset);
    }

    List<Step> steps() {
        int n = order();
        StepRecorder recorder = new StepRecorder(n);
        recorder.copy(this::at, new Window(0, 0, n, n), 0);
        recorder.endStep(
                "copy", "Order %d has no simple rule, so copy the square that %s published in %s.", n, author, year);
        return recorder.steps();
    }
}
