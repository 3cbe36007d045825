package org.magicsquares.algorithm.puzzle;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Square;

/** School squares are built in whole steps, such as tenths or eighths. This says how many steps make 1. */
final class Denominators {
    private static final List<Integer> DECIMALS = List.of(10, 20, 100);
    private static final List<Integer> FRIENDLY = List.of(4, 6, 8, 10, 12);
    private static final List<Integer> LARGER = List.of(16, 20, 24);
    /** For a small total. Multiples of 12 stay friendly. */
    private static final List<Integer> FINE =
            IntStream.rangeClosed(2, 50).mapToObj(k -> 12 * k).toList();

    private Denominators() {}

    /** Those that a sheet may use: the coarsest decimal, or any friendly denominator, that leaves room for its numbers. */
    static List<Integer> choices(SheetRules rules, int largest) {
        Predicate<Integer> suits = steps -> leavesRoom(rules, largest, steps) && writesTotal(rules, steps);
        if (rules.easing().denominator() != null) {
            return List.of(rules.easing().denominator());
        }
        if (rules.numbers() == NumberKind.DECIMALS) {
            return List.of(DECIMALS.stream().filter(suits).findFirst().orElse(Collections.max(DECIMALS)));
        }
        if (rules.numbers() != NumberKind.FRACTIONS) {
            return List.of(1);
        }
        List<Integer> friendly = FRIENDLY.stream().filter(suits).toList();
        if (!friendly.isEmpty()) {
            return friendly;
        }
        return rules.easing().bound() == null
                ? LARGER
                : List.of(FINE.stream().filter(suits).findFirst().orElse(finest(rules)));
    }

    /** A quarter more numbers than cells, and a few over. */
    private static boolean leavesRoom(SheetRules rules, int largest, int steps) {
        int n = rules.order();
        BigFraction bound = rules.easing().bound();
        boolean belowLargest = 4L * largest * steps >= 5L * n * n + 12;
        boolean belowTotal = bound == null || bound.doubleValue() * steps > Square.magicConstant(n);
        return belowLargest && belowTotal;
    }

    /** At order 3 the centre, a third of the total, must be a whole number of steps too. */
    private static boolean writesTotal(SheetRules rules, int steps) {
        BigFraction sum = rules.easing().sum();
        return sum == null || Exact.isInteger(sum.multiply(steps).divide(rules.order() == 3 ? 3 : 1));
    }

    static int finest(SheetRules rules) {
        return Collections.max(all(rules));
    }

    /** Whether a number is a whole count of any steps that the sheet could use. */
    static boolean canWrite(SheetRules rules, BigFraction number) {
        return all(rules).stream().anyMatch(steps -> Exact.isInteger(number.multiply(steps)));
    }

    private static List<Integer> all(SheetRules rules) {
        if (rules.easing().denominator() != null) {
            return List.of(rules.easing().denominator());
        }
        return switch (rules.numbers()) {
            case DECIMALS -> DECIMALS;
            case FRACTIONS -> FINE;
            default -> List.of(1);
        };
    }

    /** What a sentence calls the cells. */
    static String inWords(SheetRules rules) {
        if (rules.easing().denominator() != null) {
            return "fractions over " + rules.easing().denominator();
        }
        return switch (rules.numbers()) {
            case DECIMALS -> "decimals of at most two places";
            case FRACTIONS -> "fractions over a multiple of 12 up to " + finest(rules);
            case INTEGERS -> "integers";
            default -> "whole numbers";
        };
    }
}
