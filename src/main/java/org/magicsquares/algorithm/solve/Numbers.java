package org.magicsquares.algorithm.solve;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/**
 * Which numbers a solution may use.
 *
 * @param list each number as often as it must be used; empty unless the kind is NORMAL or LIST
 */
public record Numbers(Kind kind, List<BigFraction> list) {

    public enum Kind {
        NORMAL,
        DISTINCT,
        ANY,
        LIST,
        /** Different integers of either sign, where DISTINCT's are positive if the clues are. */
        INTEGERS
    }

    public static final Numbers DISTINCT = new Numbers(Kind.DISTINCT, List.of());
    public static final Numbers INTEGERS = new Numbers(Kind.INTEGERS, List.of());
    public static final Numbers ANY = new Numbers(Kind.ANY, List.of());

    public static Numbers normal(int order) {
        return new Numbers(
                Kind.NORMAL,
                IntStream.rangeClosed(1, order * order).mapToObj(Exact::of).toList());
    }

    public static Numbers of(List<BigFraction> list, int order) {
        if (list.size() != order * order) {
            throw new Refusal(
                            Refusal.Kind.WRONG_NUMBER_COUNT,
                            "The list has %s, but the grid has %s.",
                            Words.count(list.size(), "number"),
                            Words.count((long) order * order, "cell"))
                    .suggest(MessageCode.LIST_EVERY_NUMBER, Option.NUMBERS.to());
        }
        return new Numbers(Kind.LIST, list.stream().sorted().toList());
    }

    /** The same kind for a grid of this order. It refuses a list of the wrong length. */
    public Numbers fittedTo(int order) {
        return switch (kind) {
            case NORMAL -> normal(order);
            case LIST -> of(list, order);
            default -> this;
        };
    }

    boolean areDifferentIntegers() {
        return kind == Kind.DISTINCT || kind == Kind.INTEGERS;
    }

    boolean isListed() {
        return !list.isEmpty();
    }

    /** Whether the list goes up in equal steps. */
    boolean areEvenlySpaced() {
        List<BigFraction> steps = IntStream.range(1, list.size())
                .mapToObj(k -> Exact.minus(list.get(k), list.get(k - 1)))
                .distinct()
                .toList();
        return steps.size() == 1 && steps.get(0).signum() > 0;
    }

    /** "the numbers 1 to 9". */
    String inWords() {
        return switch (kind) {
            case NORMAL -> "the numbers 1 to " + list.size();
            case LIST -> "the listed numbers";
            case DISTINCT, INTEGERS -> "different integers";
            case ANY -> "any numbers";
        };
    }
}
