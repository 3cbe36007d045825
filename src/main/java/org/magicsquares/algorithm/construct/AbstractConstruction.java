package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.Optional;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.theorem.Theorem;

/** Refuses the orders that a construction does not serve, so that its formula and procedure need not check. */
abstract class AbstractConstruction implements Construction {
    private final Description description;

    private final List<Property> purpose;

    /** @param purpose any property that the method is named for, whose theorems explain orders that it does not serve */
    AbstractConstruction(Description description, Property... purpose) {
        this.purpose = List.of(purpose);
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
    public Optional<String> whyNoneExists(int order) {
        return Theorem.against(purpose, order, Theorem.Scope.EVENLY_SPACED);
    }

    @Override
    public List<Property> guarantees(int order) {
        Catalogue.requireServes(this, order);
        return List.copyOf(properties(order));
    }

    @Override
    public Square square(int order) {
        Catalogue.requireServes(this, order);
        return formula(order);
    }

    @Override
    public List<Step> steps(int order) {
        Catalogue.requireServes(this, order);
        return List.copyOf(procedure(order));
    }

    @Override
    public String toString() {
        return id();
    }
}
