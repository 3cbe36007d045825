package org.magicsquares.algorithm.solve;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.theorem.Implications;
import org.magicsquares.algorithm.theorem.Theorem;

/**
 * An easier problem whose solutions are pandiagonal. A search for broken diagonals alone seldom ends from order 6, because
 * they fix few cells until late. A stronger property leaves fewer cells free, and so is often easier to meet. A shortcut
 * can find solutions, but proves nothing when it finds none.
 *
 * @param required the properties to search for
 * @param folded whether the grid is folded first. Folding reverses the lower half of the rows and the right half of the
 *     columns. It puts opposite cells half a diagonal apart, so it makes an associative square pandiagonal
 */
record Shortcut(Set<Property> required, boolean folded) {
    /** Smaller orders need none. */
    private static final int LEAST_ORDER = 6;
    /** What an associative square of even order is sure to be, once it is folded. */
    private static final Set<Property> FROM_FOLDING = Set.of(Property.PANDIAGONAL, Property.QUADRANTS);

    private static final List<Property> STRONGER =
            List.of(Property.ASSOCIATIVE, Property.MOST_PERFECT, Property.COMPACT);

    /** The likeliest first. */
    static List<Shortcut> allFor(Set<Property> required, int order) {
        if (order < LEAST_ORDER) {
            return List.of();
        }
        Set<Property> implied = Implications.of(required, order);
        if (!implied.contains(Property.PANDIAGONAL)) {
            return List.of();
        }
        List<Shortcut> shortcuts = new ArrayList<>();
        if (order % 2 == 0 && FROM_FOLDING.containsAll(required)) {
            shortcuts.add(new Shortcut(Set.of(Property.ASSOCIATIVE), true));
        }
        for (Property extra : STRONGER) {
            Set<Property> stronger = Implications.of(Sets.union(required, Set.of(extra)), order);
            boolean mayExist = Theorem.against(stronger, order, Theorem.Scope.DIFFERENT_NUMBERS)
                    .isEmpty();
            if (!implied.contains(extra) && mayExist) {
                shortcuts.add(new Shortcut(stronger, false));
            }
        }
        return shortcuts;
    }

    /** Turns a grid of the real problem into one of this problem, or back again. */
    Grid arrange(Grid grid) {
        int n = grid.order();
        return folded ? Grid.of(n, cell -> grid.at(fold(cell / n, n), fold(cell % n, n))) : grid;
    }

    private static int fold(int line, int order) {
        int half = order / 2;
        return line < half ? line : half + (order - 1 - line);
    }
}
