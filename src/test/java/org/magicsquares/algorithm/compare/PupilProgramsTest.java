package org.magicsquares.algorithm.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Symmetry;

/** Simulated pupils' programs, each with one planted bug, must have their first wrong move named. */
class PupilProgramsTest {
    private static final List<String> WALKS = List.of("siamese", "meziriac", "knight");

    /** The number that a text blames, and where the method puts it. */
    private static final Pattern BLAME = Pattern.compile(
            "The (?<number>\\d+) (?:is|starts)[^.]*, but the method puts it in row (?<row>\\d+), column (?<column>\\d+)");

    private enum Outcome {
        NAMED,
        CANNOT_TELL,
        FALSE
    }

    private final Random random = new Random(1);
    private final Map<String, List<Outcome>> outcomes = new TreeMap<>();

    @Test
    void theFirstWrongMoveIsNamed() {
        sweep(5, 8);
    }

    @Sweep
    @Test
    void theFirstWrongMoveIsNamedAtEveryOrderTo18() {
        sweep(3, 18);
    }

    private void sweep(int least, int most) {
        IntStream.rangeClosed(least, most).forEach(this::runPrograms);
        outcomes.forEach((family, all) -> System.out.printf(
                "%s: %d grids, %d named, %d cannot tell, %d false%n",
                family,
                all.size(),
                Collections.frequency(all, Outcome.NAMED),
                Collections.frequency(all, Outcome.CANNOT_TELL),
                Collections.frequency(all, Outcome.FALSE)));
        outcomes.forEach((family, all) -> {
            assertThat(Collections.frequency(all, Outcome.FALSE)).as(family).isZero();
            assertThat(100 * Collections.frequency(all, Outcome.NAMED))
                    .as(family)
                    .isGreaterThanOrEqualTo(90 * all.size());
        });
    }

    private void runPrograms(int n) {
        if (n % 2 == 1) {
            for (String walk : WALKS) {
                mark("walks", new PupilWalk(walk, n).withEachBug(random));
                markTurned(() -> new PupilWalk(walk, n).withStray(lateNumber(n), random));
            }
        } else if (n % 4 == 0) {
            mark("opposite cells", PupilExchanges.spring("spring-blocks", n, random));
            mark("opposite cells", PupilExchanges.spring("spring-parity", n, random));
        } else {
            mark("lux", new PupilLux(n).withEachBug(random));
            mark("strachey", PupilExchanges.strachey(n, random));
        }
        for (Construction method : Catalogue.serving(n)) {
            if (!(method instanceof Walk)) {
                mark(
                        "swapped or misplaced",
                        List.of(swapping(method, n, 1 + random.nextInt(n * n - 1)), misplacing(method, n)));
                markTurned(() -> swapping(method, n, lateNumber(n)));
            }
        }
    }

    /** In the last third, but not the last of all. */
    private int lateNumber(int n) {
        return n * n - 1 - random.nextInt(n * n / 3 - 1);
    }

    /** For any method: the cells of its own square, in the order of their numbers. */
    private static int[] path(Construction method, int n) {
        Square square = method.square(n);
        int[] path = new int[n * n];
        IntStream.range(0, n * n).forEach(cell -> path[(int) square.at(cell / n, cell % n) - 1] = cell);
        return path;
    }

    /** Swaps a number with a later one. Both numbers are in the wrong move. */
    private Printout swapping(Construction method, int n, int number) {
        int[] right = path(method, n);
        int later = number + 1 + random.nextInt(n * n - number);
        int[] path = right.clone();
        path[number - 1] = right[later - 1];
        path[later - 1] = right[number - 1];
        return new Printout(
                method.id(), "swap", Printout.cellsOf(path), Printout.cellsOf(right), Set.of(number, later));
    }

    /** Writes one number in another's cell. */
    private Printout misplacing(Construction method, int n) {
        int[] right = path(method, n);
        int[] path = right.clone();
        int number = 2 + random.nextInt(n * n - 1);
        path[number - 1] = right[random.nextInt(number - 1)];
        return Printout.ofPath(method.id(), "misplaced", path, right);
    }

    private void markTurned(Supplier<Printout> program) {
        for (Symmetry symmetry : Symmetry.values()) {
            if (symmetry != Symmetry.IDENTITY) {
                mark("turned with a late slip", program.get().turned(symmetry), symmetry);
            }
        }
    }

    private void mark(String family, List<Printout> printouts) {
        printouts.forEach(printout -> mark(family, printout, Symmetry.IDENTITY));
    }

    /** Counting from 0 and from 1, and with unreached cells as zeros and as blanks. */
    private void mark(String family, Printout printout, Symmetry symmetry) {
        Construction method = Catalogue.ALL.stream()
                .filter(each -> each.id().equals(printout.method()))
                .findFirst()
                .orElseThrow();
        boolean full = Arrays.stream(printout.cells()).allMatch(number -> number > 0);
        for (int from : printout.bug().equals(PupilWalk.ZERO_IS_EMPTY) ? List.of(0) : List.of(0, 1)) {
            for (boolean blanks : full ? List.of(false) : List.of(false, true)) {
                Divergence divergence = Comparison.of(
                                printout.grid(from, blanks), method, Comparison.Allowed.ANY_FORM, 100, Notation.PLAIN)
                        .divergence();
                if (printout.isCopy()) {
                    outcomes.computeIfAbsent("right by chance", name -> new ArrayList<>())
                            .add(divergence == null ? Outcome.NAMED : Outcome.FALSE);
                } else {
                    Outcome outcome = judge(divergence, printout, from, symmetry);
                    outcomes.computeIfAbsent(family, name -> new ArrayList<>()).add(outcome);
                }
            }
        }
    }

    /** A move is named if the text has its number and its right cell, and the orientation is the program's. */
    private static Outcome judge(Divergence divergence, Printout printout, int from, Symmetry symmetry) {
        if (divergence == null) {
            return Outcome.FALSE;
        }
        if (divergence.text().contains("cannot tell")) {
            return Outcome.CANNOT_TELL;
        }
        Matcher blame = BLAME.matcher(divergence.text());
        assertThat(blame.find()).as(divergence.text()).isTrue();
        int number = Integer.parseInt(blame.group("number")) + 1 - from;
        int cell = (Integer.parseInt(blame.group("row")) - 1) * printout.order()
                + Integer.parseInt(blame.group("column"))
                - 1;
        boolean named = printout.firstWrong().contains(number) && printout.right()[cell] == number;
        return named && divergence.symmetry() == symmetry ? Outcome.NAMED : Outcome.FALSE;
    }
}
