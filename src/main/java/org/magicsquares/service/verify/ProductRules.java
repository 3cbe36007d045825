package org.magicsquares.service.verify;

import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.LineProduct;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;

/** What a request for products must meet. A request for sums meets all of it. */
public final class ProductRules {
    private ProductRules() {}

    /** Refuses a cell that is no positive number, and a product that is longer than a cell may be. */
    public static void requireSuits(Operation operation, LetteredGrid cells, int mostDigits, Meter meter) {
        if (operation == Operation.PRODUCT) {
            meter.work(cells.numbers().size());
            operation.requireSuits(cells);
            LineProduct.requireShort(cells.numbers(), mostDigits, meter);
        }
    }

    /** Refuses a method, since every method makes equal sums. */
    public static void requireNoMethod(Operation operation, boolean hasMethod) {
        refuseIf(operation, hasMethod, "method, start, step and break", "No method makes a square of products.");
    }

    /** Refuses parameters that were given, if they mean nothing for products. */
    public static void refuseIf(Operation operation, boolean areGiven, String parameters, String why) {
        if (operation == Operation.PRODUCT && areGiven) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER, "%s With operation=product, leave out %s.", why, parameters);
        }
    }
}
