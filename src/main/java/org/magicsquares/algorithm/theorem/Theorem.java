package org.magicsquares.algorithm.theorem;

import static org.magicsquares.algorithm.square.Property.ANTIMAGIC;
import static org.magicsquares.algorithm.square.Property.ASSOCIATIVE;
import static org.magicsquares.algorithm.square.Property.BIMAGIC;
import static org.magicsquares.algorithm.square.Property.COMPACT;
import static org.magicsquares.algorithm.square.Property.CONCENTRIC;
import static org.magicsquares.algorithm.square.Property.FRANKLIN;
import static org.magicsquares.algorithm.square.Property.MOST_PERFECT;
import static org.magicsquares.algorithm.square.Property.MULTIPLICATIVE;
import static org.magicsquares.algorithm.square.Property.PANDIAGONAL;
import static org.magicsquares.algorithm.square.Property.PRIME;
import static org.magicsquares.algorithm.square.Property.QUADRANTS;
import static org.magicsquares.algorithm.square.Property.TRIMAGIC;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Words;

/** That no magic square of some orders has some properties, and why. */
public final class Theorem {
    /** The squares that a theorem speaks of. Each scope lies within the one before. */
    public enum Scope {
        ANY_NUMBERS,
        DIFFERENT_NUMBERS,
        EVENLY_SPACED
    }

    private static final IntPredicate ODD = n -> n % 2 == 1;
    private static final IntPredicate SINGLY_EVEN = n -> n % 4 == 2;
    private static final String NOT_WHOLE =
            "at orders 6, 10, 14, … a quarter of its cells would need a sum that is not whole";

    /** Of those that apply, the first is the reason given. */
    private static final List<Theorem> ALL = List.of(
            new Theorem(
                    Scope.ANY_NUMBERS,
                    n -> true,
                    "its lines would have different totals, and a magic square's have one",
                    ANTIMAGIC),
            new Theorem(Scope.ANY_NUMBERS, ODD, "a square of odd order has no quarters", QUADRANTS),
            new Theorem(
                    Scope.ANY_NUMBERS, ODD, "at an odd order no cell is half a diagonal from another", MOST_PERFECT),
            new Theorem(
                    Scope.ANY_NUMBERS,
                    n -> n < 5,
                    "the square inside its border would need order 3 or more",
                    CONCENTRIC),
            new Theorem(Scope.ANY_NUMBERS, n -> n == 1, "it has no 2×2 block", COMPACT),
            new Theorem(Scope.EVENLY_SPACED, SINGLY_EVEN, NOT_WHOLE, PANDIAGONAL),
            new Theorem(Scope.EVENLY_SPACED, SINGLY_EVEN, NOT_WHOLE, ASSOCIATIVE),
            new Theorem(Scope.EVENLY_SPACED, SINGLY_EVEN, NOT_WHOLE, QUADRANTS),
            new Theorem(
                    Scope.DIFFERENT_NUMBERS,
                    ODD,
                    "at an odd order, equal 2×2 blocks make all the cells equal",
                    COMPACT),
            new Theorem(
                    Scope.ANY_NUMBERS,
                    n -> n % 4 != 0,
                    "Franklin's patterns need an order that is a multiple of 4",
                    FRANKLIN),
            new Theorem(Scope.DIFFERENT_NUMBERS, n -> n == 3, "every cell would equal the centre", PANDIAGONAL),
            new Theorem(
                    Scope.DIFFERENT_NUMBERS,
                    n -> n == 4,
                    "its half rows and 2×2 blocks would force equal cells",
                    FRANKLIN),
            new Theorem(
                    Scope.DIFFERENT_NUMBERS,
                    n -> true,
                    "a cell would have two partners, one through the centre and one half a diagonal away",
                    ASSOCIATIVE,
                    MOST_PERFECT),
            new Theorem(
                    Scope.DIFFERENT_NUMBERS,
                    n -> true,
                    "a cell would have two partners, one through the centre and one straight across the border",
                    ASSOCIATIVE,
                    CONCENTRIC),
            new Theorem(
                    Scope.DIFFERENT_NUMBERS,
                    n -> true,
                    "its 2×2 blocks would pair a corner with the corner below it, and its border with the far one",
                    COMPACT,
                    CONCENTRIC),
            new Theorem(
                    Scope.DIFFERENT_NUMBERS,
                    n -> n == 5,
                    "its diagonals and its border would force equal cells",
                    PANDIAGONAL,
                    CONCENTRIC),
            new Theorem(
                    Scope.EVENLY_SPACED,
                    n -> n % 8 == 4,
                    "at orders 12, 20, 28, … the cells in the odd rows and odd columns of a quarter would need a sum that is not whole."
                            + " This proof needs both diagonals to have the total. Franklin's own definition leaves them out,"
                            + " and under it there are squares at each of these orders from 20",
                    FRANKLIN),
            new Theorem(
                    Scope.DIFFERENT_NUMBERS,
                    n -> n == 3,
                    "the four lines through the centre would all hold the same three numbers",
                    BIMAGIC),
            new Theorem(
                    Scope.DIFFERENT_NUMBERS,
                    n -> n == 3,
                    "the four lines through the centre would all hold the same three numbers, or else every row would hold a 0",
                    MULTIPLICATIVE),
            new Theorem(
                    Scope.DIFFERENT_NUMBERS,
                    n -> n > 1,
                    "each prime would divide the product of its own row, and of no other",
                    MULTIPLICATIVE,
                    PRIME),
            new Theorem(
                    Scope.EVENLY_SPACED,
                    n -> n >= 4 && n <= 7,
                    "complete searches of orders 3 to 7, the largest by Boyer and Trump, found none",
                    BIMAGIC),
            new Theorem(
                    Scope.EVENLY_SPACED,
                    SINGLY_EVEN,
                    "at orders 6, 10, 14, … a line would need an odd sum and an even sum of cubes, but a cube is odd just when its number is",
                    TRIMAGIC),
            new Theorem(
                    Scope.EVENLY_SPACED,
                    n -> n >= 8 && n <= 11,
                    "Boyer and Trump showed that there is none below order 12",
                    TRIMAGIC));

    private final Scope scope;
    private final IntPredicate orders;
    private final String reason;
    private final Set<Property> properties;

    private Theorem(Scope scope, IntPredicate orders, String reason, Property... properties) {
        this.scope = scope;
        this.orders = orders;
        this.reason = reason;
        this.properties = EnumSet.copyOf(List.of(properties));
    }

    /** The proof, as a sentence, that no magic square of this order and scope has all these properties. */
    public static Optional<String> against(Collection<Property> wanted, int order, Scope scope) {
        return wanted.isEmpty()
                ? Optional.empty()
                : ALL.stream()
                        .filter(theorem -> theorem.scope.compareTo(scope) <= 0 && theorem.rulesOut(wanted, order))
                        .findFirst()
                        .map(theorem -> theorem.inWords(wanted, order));
    }

    private boolean rulesOut(Collection<Property> wanted, int order) {
        return orders.test(order) && Implications.of(wanted, order).containsAll(properties);
    }

    /** Names only the wanted properties that the proof needs. */
    private String inWords(Collection<Property> wanted, int order) {
        Set<Property> needed = EnumSet.copyOf(wanted);
        for (Property each : Lists.reverse(List.copyOf(needed))) {
            if (rulesOut(Sets.difference(needed, Set.of(each)), order)) {
                needed.remove(each);
            }
        }
        Set<Property> implied = Sets.difference(properties, needed);
        return Words.format(
                "No magic square of order %d%s is %s: %s%s.",
                order,
                scope == Scope.EVENLY_SPACED
                        ? " with evenly spaced numbers, such as 1 to " + (long) order * order + ","
                        : "",
                Property.inWords(needed),
                implied.isEmpty() ? "" : "it would be " + Property.inWords(implied) + " too, and ",
                reason);
    }
}
