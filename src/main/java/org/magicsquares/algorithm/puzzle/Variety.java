package org.magicsquares.algorithm.puzzle;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Symmetry;

/** What a sheet, a section or a book holds so far. An answer is a square in all its turns, each of which is an orientation. */
public final class Variety {
    private final Multiset<Grid> answers = HashMultiset.create();
    private final Multiset<Grid> orientations = HashMultiset.create();
    private final Set<LetteredGrid> clues = new HashSet<>();
    private final Set<BigFraction> totals = new HashSet<>();

    void add(Exercise puzzle) {
        answers.add(Symmetry.smallest(puzzle.solution()));
        orientations.add(puzzle.solution());
        clues.add(puzzle.given());
        totals.add(puzzle.total());
    }

    boolean hasAnswer(Grid square) {
        return answers.contains(Symmetry.smallest(square));
    }

    boolean hasOrientation(Grid square) {
        return orientations.contains(square);
    }

    boolean hasClues(Exercise puzzle) {
        return clues.contains(puzzle.given());
    }

    boolean hasTotal(BigFraction total) {
        return totals.contains(total);
    }

    /**
     * The squares that may come next, if an answer is to come again: the least used orientations of the least used answers.
     *
     * @param supply every answer that the rules allow, in any one turn. Of a long one it takes enough to hold some unused
     */
    List<Grid> due(Stream<Grid> supply) {
        List<Grid> some = supply.map(Symmetry::smallest)
                .distinct()
                .limit(2L * answers.size() + 8)
                .toList();
        return leastUsed(some, answers).stream()
                .flatMap(answer -> leastUsed(turns(answer), orientations).stream())
                .toList();
    }

    private static List<Grid> turns(Grid square) {
        return Stream.of(Symmetry.values()).map(turn -> turn.applyTo(square)).toList();
    }

    private static List<Grid> leastUsed(List<Grid> squares, Multiset<Grid> uses) {
        int least = squares.stream().mapToInt(uses::count).min().orElse(0);
        return squares.stream().filter(square -> uses.count(square) == least).toList();
    }
}
