package org.magicsquares.algorithm.compare;

import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * How a grid stands to a method's square: which way up and in which numbers it follows the method, and where it first does not.
 *
 * <p>An exact copy is recognised first, by {@link Form}. For any other grid, {@link Choice} picks one {@link Reading},
 * {@link Diagnosis} finds the first wrong move in that reading, and {@link Explanation} puts it in words.
 *
 * @param symmetry what takes the method's square to the grid
 * @param first the number that stands for the method's 1
 * @param increment the difference from each number to the next
 * @param divergence null if the grid is the method's square, as far as it is filled
 */
public record Comparison(
        Symmetry symmetry,
        BigFraction first,
        BigFraction increment,
        @Nullable Divergence divergence) {

    /** Which of a method's squares a grid may be. */
    public enum Allowed {
        /** Turned, mirrored, or with any evenly spaced numbers. */
        ANY_FORM,
        /** Only as the method writes it, from 1. */
        OWN_FORM
    }

    /** @param maxStepsOrder past this order a divergence describes the method, and not the step */
    public static Comparison of(Grid grid, Construction method, Allowed allowed, int maxStepsOrder, Notation notation) {
        Square square = method.square(grid.order());
        Optional<Form> copy = formOfCopy(square, grid);
        boolean anyForm = allowed == Allowed.ANY_FORM;
        if (copy.isPresent() && (anyForm || copy.get().equals(Form.OWN))) {
            return in(copy.get(), null);
        }
        Places places = Places.of(square);
        Explanation explanation = new Explanation(method, grid.order() <= maxStepsOrder, notation);
        if (copy.isPresent()) {
            Overlay own = new Overlay(places, Numbering.fromOne(grid), Symmetry.IDENTITY);
            return in(Form.OWN, explanation.ofOtherForm(own, copy.get()));
        }
        List<Reading> readings = Reading.all(grid, method, places);
        Choice choice = Choice.among(readings);
        Form form = choice.reading().overlay().form();
        if (anyForm || form.equals(Form.OWN)) {
            return in(form, explanation.ofWrongMove(choice));
        }
        return in(Form.OWN, explanation.nearOtherForm(readings.get(0).overlay(), form));
    }

    private static Optional<Form> formOfCopy(Square square, Grid grid) {
        if (!grid.isFull()) {
            return Optional.empty();
        }
        return Form.ofCopy(square, grid, Form.Counting.UP).or(() -> Form.ofCopy(square, grid, Form.Counting.DOWN));
    }

    private static Comparison in(Form form, @Nullable Divergence divergence) {
        return new Comparison(form.symmetry(), form.first(), form.increment(), divergence);
    }

    /** How it differs from the method's own square, such as "mirrored left to right" and "counted from 0". Empty if it does not. */
    public List<String> differences(Notation notation) {
        return new Form(symmetry, first, increment).differences(notation);
    }
}
