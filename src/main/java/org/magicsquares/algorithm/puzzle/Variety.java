package org.magicsquares.algorithm.puzzle;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Multiset;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Symmetry;

/** What a sheet, a section or a book holds so far. An answer is a square in all its turns, each of which is an orientation. */
public final class Variety {
    /** How many unused answers there are at least to choose among, if the supply has them. */
    private static final long SPARE_ANSWERS = 20;

    private final Multiset<Set<LetteredGrid>> answers = HashMultiset.create();
    private final Multiset<LetteredGrid> orientations = HashMultiset.create();
    private final Set<LetteredGrid> clues = new HashSet<>();
    private final Set<Linear> totals = new HashSet<>();

    void add(Exercise puzzle) {
        answers.add(turns(puzzle.solution()));
        orientations.add(puzzle.solution());
        clues.add(puzzle.given());
        totals.add(puzzle.total());
    }

    /** Has the next puzzles even out their orientations among themselves, so that those do not depend on earlier puzzles. */
    public void forgetOrientations() {
        orientations.clear();
    }

    boolean hasAnswer(LetteredGrid square) {
        return answers.contains(turns(square));
    }

    boolean hasOrientation(LetteredGrid square) {
        return orientations.contains(square);
    }

    boolean hasClues(Exercise puzzle) {
        return clues.contains(puzzle.given());
    }

    boolean hasTotal(Linear total) {
        return totals.contains(total);
    }

    /**
     * The squares that may come next, if an answer is to come again: the least used orientations of the least used answers.
     *
     * @param supply every answer that the rules allow, in any one turn. Of a long one it takes enough to hold some unused
     */
    List<LetteredGrid> due(Stream<Grid> supply) {
        List<Set<LetteredGrid>> some = supply.map(square -> turns(LetteredGrid.of(square)))
                .distinct()
                .limit(answers.elementSet().size() + SPARE_ANSWERS)
                .toList();
        return leastUsed(some, answers).stream()
                .flatMap(answer -> leastUsed(answer, orientations).stream())
                .toList();
    }

    private static Set<LetteredGrid> turns(LetteredGrid square) {
        return Stream.of(Symmetry.values()).map(square::turned).collect(ImmutableSet.toImmutableSet());
    }

    private static <T> List<T> leastUsed(Collection<T> items, Multiset<T> uses) {
        int least = items.stream().mapToInt(uses::count).min().orElse(0);
        return items.stream().filter(item -> uses.count(item) == least).toList();
    }
}
