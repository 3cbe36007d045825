package org.magicsquares.algorithm.verify;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;

/**
 * What a grid of linear expressions is. Two of them are equal only if they are so for all values of the letters.
 *
 * @param cells row by row
 * @param sums in the order of {@link Line#all}
 * @param letters the values that letters must have for the sums to agree; none if the sums never do
 * @param faults the first hundred of {@code faultCount}
 */
public record AlgebraVerdict(
        List<Linear> cells,
        List<Linear> sums,
        boolean distinct,
        Map<Character, BigFraction> letters,
        String summary,
        List<Flaw> faults,
        long faultCount) {

    /** One reason why the grid is not magic as it stands. */
    public sealed interface Flaw {
        String message(Notation notation);
    }

    /** @param expected the commonest total */
    public record WrongSum(Line line, Linear sum, Linear expected) implements Flaw {
        @Override
        public String message(Notation notation) {
            return Words.format(
                    "%s adds to %s, %s %s.",
                    Words.capitalised(line.inWords()),
                    sum.text(notation),
                    sum.minus(expected).isNumber() ? "not" : "which is not always",
                    expected.text(notation));
        }
    }

    /** @param cells the first places where it stands */
    public record Repeated(Linear value, int times, List<Position> cells) implements Flaw {
        @Override
        public String message(Notation notation) {
            return Fault.Repeated.message(value.text(notation), times, cells);
        }
    }

    public int order() {
        return sums.size() / 2 - 1;
    }

    public boolean equalSums() {
        return Set.copyOf(sums).size() == 1;
    }

    public boolean semiMagic() {
        return Set.copyOf(sums.subList(0, 2 * order())).size() == 1;
    }

    public boolean magic() {
        return distinct && equalSums();
    }
}
