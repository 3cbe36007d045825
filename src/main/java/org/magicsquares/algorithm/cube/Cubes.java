package org.magicsquares.algorithm.cube;

import static com.google.common.base.Preconditions.checkArgument;

import org.magicsquares.algorithm.square.Cube;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;

/** Chooses the construction for an order. */
public final class Cubes {

    private Cubes() {}

    /** A magic cube of 1..n³. It refuses order 2, which has none. */
    public static Cube ofOrder(int order) {
        checkArgument(order >= 1, "A cube of order %s", order);
        if (order == 2) {
            throw new Refusal(
                            Refusal.Kind.NO_SUCH_CUBE,
                            "There is no magic cube of order 2: for a cell's row and column to have one total, two of its neighbours would have to be equal.")
                    .suggest(MessageCode.USE_ORDER, Option.ORDER.to(3));
        }
        if (order % 2 == 1) {
            return new OddCube(order);
        }
        return order % 4 == 0 ? new DoublyEvenCube(order) : new SinglyEvenCube(order);
    }
}
