package org.magicsquares.algorithm.verify;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;

/** One reason why a grid is not magic, with its witness. */
public sealed interface Fault {

    default String message() {
        return message(Notation.PLAIN);
    }

    String message(Notation notation);

    record WrongSum(Line line, BigFraction sum, BigFraction expected, Operation operation) implements Fault {
        public WrongSum(Line line, BigFraction sum, BigFraction expected) {
            this(line, sum, expected, Operation.SUM);
        }

        @Override
        public String toString() {
            return message();
        }

        @Override
        public String message(Notation notation) {
            return notation.format(
                    "%s %s %s, not %s.", Words.capitalised(line.inWords()), operation.comesTo(), sum, expected);
        }
    }

    /** @param cells the first places where it stands, or null if the grid was too large to hold */
    record Repeated(BigFraction value, int times, @Nullable List<Position> cells) implements Fault {
        private static final int NAMED_CELLS = 4;

        public Repeated {
            cells = cells == null ? null : List.copyOf(cells);
        }

        @Override
        public String toString() {
            return message();
        }

        @Override
        public String message(Notation notation) {
            return message(notation.text(value), times, cells);
        }

        static String message(String value, int times, @Nullable List<Position> cells) {
            if (cells == null) {
                return value + " appears more than once.";
            }
            String places =
                    cells.stream().limit(NAMED_CELLS).map(Position::inWords).collect(Collectors.joining("; "));
            return Words.format(
                    "%s appears %s: %s%s.",
                    value,
                    times == 2 ? "twice" : times + " times",
                    places,
                    times > NAMED_CELLS ? "; and elsewhere" : "");
        }
    }

    record Missing(BigFraction value) implements Fault {

        @Override
        public String toString() {
            return message();
        }

        @Override
        public String message(Notation notation) {
            return notation.format("%s is missing.", value);
        }
    }
}
