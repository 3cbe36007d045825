package org.magicsquares.algorithm.puzzle;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Square;

/** The grades' definitions, written as plainly as possible, to check the grader by. */
final class Pupil {

    private final int n;
    private final Map<Integer, Set<Integer>> candidates = new HashMap<>();

    private Pupil(Puzzle puzzle) {
        n = puzzle.solution().order();
        int[] answer = puzzle.solution().cells();
        for (int cell = 0; cell < n * n; cell++) {
            candidates.put(
                    cell,
                    puzzle.isBlank(cell)
                            ? IntStream.range(0, n * n)
                                    .filter(puzzle::isBlank)
                                    .mapToObj(k -> answer[k])
                                    .collect(Collectors.toSet())
                            : new HashSet<>(Set.of(answer[cell])));
        }
    }

    /** Tricky puzzles count as hard here. {@link PatientPupil} tells them apart. */
    static Difficulty grade(Puzzle puzzle) {
        return new Pupil(puzzle).finishes(1)
                ? Difficulty.EASY
                : new Pupil(puzzle).finishes(Integer.MAX_VALUE) ? Difficulty.MEDIUM : Difficulty.HARD;
    }

    private boolean finishes(int mostBlanks) {
        boolean progress = true;
        while (progress) {
            progress = false;
            for (Line line : Line.all(n)) {
                List<Integer> cells = Arrays.stream(line.cells(n))
                        .boxed()
                        .sorted(Comparator.comparing(
                                cell -> candidates.get(cell).size()))
                        .toList();
                if (cells.stream()
                                .filter(cell -> candidates.get(cell).size() > 1)
                                .count()
                        <= mostBlanks) {
                    for (int cell : cells) {
                        List<Integer> others =
                                cells.stream().filter(other -> other != cell).toList();
                        progress |= candidates
                                .get(cell)
                                .removeIf(value ->
                                        !fits(others, Square.magicConstant(n) - value, new HashSet<>(Set.of(value))));
                    }
                }
            }
            for (int value = 1; mostBlanks > 1 && value <= n * n; value++) {
                progress |= usesOnce(value);
            }
        }
        return candidates.values().stream().allMatch(values -> values.size() == 1);
    }

    private boolean usesOnce(int value) {
        List<Set<Integer>> places = candidates.values().stream()
                .filter(values -> values.contains(value))
                .toList();
        if (places.size() == 1) {
            return places.get(0).retainAll(Set.of(value));
        }
        boolean placed = places.stream().anyMatch(values -> values.size() == 1);
        places.stream().filter(values -> placed && values.size() > 1).forEach(values -> values.remove(value));
        return placed;
    }

    private boolean fits(List<Integer> cells, long need, Set<Integer> used) {
        if (cells.isEmpty()) {
            return need == 0;
        }
        for (int value : candidates.get(cells.get(0))) {
            if (value <= need && used.add(value)) {
                boolean fits = fits(cells.subList(1, cells.size()), need - value, used);
                used.remove(value);
                if (fits) {
                    return true;
                }
            }
        }
        return false;
    }
}
