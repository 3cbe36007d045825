package org.magicsquares.algorithm.theorem;

import static org.magicsquares.algorithm.square.Property.ASSOCIATIVE;
import static org.magicsquares.algorithm.square.Property.BIMAGIC;
import static org.magicsquares.algorithm.square.Property.COMPACT;
import static org.magicsquares.algorithm.square.Property.FRANKLIN;
import static org.magicsquares.algorithm.square.Property.MOST_PERFECT;
import static org.magicsquares.algorithm.square.Property.MULTIPLICATIVE;
import static org.magicsquares.algorithm.square.Property.PANDIAGONAL;
import static org.magicsquares.algorithm.square.Property.QUADRANTS;
import static org.magicsquares.algorithm.square.Property.TRIMAGIC;
import static org.magicsquares.algorithm.square.Property.ULTRAMAGIC;

import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.magicsquares.algorithm.square.Property;

/** The properties that a magic square has because it has others. They hold whatever its numbers are. */
public final class Implications {
    private record Rule(Set<Property> given, IntPredicate orders, Set<Property> follows) {}

    private static final IntPredicate EVERY_ORDER = n -> true;

    private static final List<Rule> RULES = List.of(
            new Rule(Set.of(), n -> n == 1, Set.of(ULTRAMAGIC, TRIMAGIC, MULTIPLICATIVE)),
            new Rule(Set.of(), n -> n == 3, Set.of(ASSOCIATIVE)),
            new Rule(Set.of(ULTRAMAGIC), EVERY_ORDER, Set.of(ASSOCIATIVE, PANDIAGONAL)),
            new Rule(Set.of(ASSOCIATIVE, PANDIAGONAL), EVERY_ORDER, Set.of(ULTRAMAGIC)),
            new Rule(Set.of(MOST_PERFECT), EVERY_ORDER, Set.of(COMPACT)),
            new Rule(Set.of(FRANKLIN), EVERY_ORDER, Set.of(COMPACT)),
            new Rule(Set.of(COMPACT), EVERY_ORDER, Set.of(PANDIAGONAL)),
            new Rule(Set.of(COMPACT), n -> n % 4 == 0, Set.of(QUADRANTS)),
            new Rule(Set.of(ASSOCIATIVE), n -> n % 2 == 0, Set.of(QUADRANTS)),
            new Rule(Set.of(PANDIAGONAL), n -> n == 4, Set.of(MOST_PERFECT)),
            new Rule(Set.of(TRIMAGIC), EVERY_ORDER, Set.of(BIMAGIC)));

    private Implications() {}

    /** These properties, and all that follow from them at this order. */
    public static Set<Property> of(Collection<Property> known, int order) {
        Set<Property> all = Sets.newEnumSet(known, Property.class);
        boolean grew = true;
        while (grew) {
            grew = false;
            for (Rule rule : RULES) {
                grew |= rule.orders.test(order) && all.containsAll(rule.given) && all.addAll(rule.follows);
            }
        }
        return all;
    }
}
