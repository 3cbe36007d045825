package org.magicsquares.algorithm.method;

import com.google.common.collect.Sets;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Property;

/** Everything that decides which square is made. A null is left to the method. */
public record WantedSquare(
        MethodChoice choice,
        Set<Property> required,
        @Nullable Long first,
        @Nullable Long increment,
        @Nullable Long sum,
        @Nullable Long seed) {
    public WantedSquare {
        required = Sets.immutableEnumSet(required);
    }

    WantedSquare atOrder(int order) {
        MethodChoice other =
                new MethodChoice(order, choice.method(), choice.start(), choice.step(), choice.breakMove());
        return new WantedSquare(other, required, first, increment, sum, seed);
    }

    WantedSquare withSum(long otherSum) {
        return new WantedSquare(choice, required, first, increment, otherSum, seed);
    }

    boolean wantsPrimes() {
        return choice.method() == Method.PRIME || required.contains(Property.PRIME);
    }
}
