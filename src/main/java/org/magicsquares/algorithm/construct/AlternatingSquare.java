package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

/**
 * Two helper squares made from one list of digits in base n. One has the list along its rows and the other down its
 * columns, and in each, every second line has the complements. That makes every 2×2 block add up alike.
 */
record AlternatingSquare(int order, IntUnaryOperator list) implements Square {
    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        int last = order - 1;
        long perDigit = (row & 1) == 0 ? order : -order;
        int low = list.applyAsInt(row);
        long base = ((row & 1) == 0 ? 0 : (long) order * last) + low + 1;
        int toComplement = last - 2 * low;
        for (int column = from; column < to; column++) {
            into[offset + column - from] = base + perDigit * list.applyAsInt(column) + (toComplement & -(column & 1));
        }
    }

    /** @param howToList the sentence that says how the list is made */
    List<Step> steps(String howToList) {
        StepRecorder recorder = new StepRecorder(order);
        recorder.asideList("The list", list);
        recorder.endStep("list", "%s", howToList);
        return HelperSquares.combine(
                recorder,
                order,
                order,
                List.of(
                        new HelperSquares.Helper(
                                Words.format(
                                        "Write the list along rows 1, 3 and so on. In the other rows, write %d less the number above.",
                                        order - 1),
                                this::digit),
                        new HelperSquares.Helper(
                                Words.format(
                                        "Write the list down columns 1, 3 and so on. In the other columns, write %d less the number on the left.",
                                        order - 1),
                                (row, column) -> digit(column, row))));
    }

    private int digit(int line, int place) {
        return line % 2 == 0 ? list.applyAsInt(place) : order - 1 - list.applyAsInt(place);
    }
}
