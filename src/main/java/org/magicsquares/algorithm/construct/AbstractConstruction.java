package org.magicsquares.algorithm.construct;

import java.util.List;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;

/** Refuses the orders that a construction does not serve, so that its formula and procedure need not check. */
abstract class AbstractConstruction implements Construction {
    private final Description description;

    AbstractConstruction(Description description) {
        this.description = description;
    }

    abstract Square formula(int order);

    abstract List<Step> procedure(int order);

    List<Property> properties(int order) {
        return List.of();
    }

    @Override
    public Description description() {
        return description;
    }

    @Override
    public List<Property> guarantees(int order) {
        Catalogue.requireServes(this, order);
        return properties(order);
    }

    @Override
    public Square square(int order) {
        Catalogue.requireServes(this, order);
        return formula(order);
    }

    @Override
    public List<Step> steps(int order) {
        Catalogue.requireServes(this, order);
        return procedure(order);
    }
}
