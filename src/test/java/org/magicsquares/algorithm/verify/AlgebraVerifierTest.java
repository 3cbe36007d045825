package org.magicsquares.algorithm.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;

/** Verdicts on letters, against the verdicts on the numbers that they can stand for. */
class AlgebraVerifierTest {
    private static final List<Grid> SQUARES =
            List.of(Grids.parse("8 1 6; 3 5 7; 4 9 2"), Grids.parse("2 1 3; 3 2 1; 1 3 2"));

    @Test
    void everyVerdictHoldsOfTheValuesOfItsLetters() {
        Random random = new Random(20);
        Set<String> openings = new HashSet<>();
        for (int trial = 0; trial < 300; trial++) {
            Grid square = SQUARES.get(random.nextInt(2));
            Map<Integer, Linear> cells = new HashMap<>();
            for (int cell = 0; cell < 9; cell++) {
                Linear number = Linear.of(square.number(cell));
                Linear letter = Linear.of(random.nextBoolean() ? 'a' : 'b').plus(number(random.nextInt(2)));
                cells.put(cell, trial % 5 == 0 || random.nextInt(4) == 0 ? number.plus(letter) : number);
            }
            AlgebraVerdict verdict =
                    AlgebraVerifier.verify(new LetteredGrid(Grids.empty(3), cells), Notation.PLAIN, Meter.NONE);
            check(verdict);
            openings.add(verdict.summary().substring(0, 10));
        }
        assertThat(openings).contains("Magic only", "Not magic:");
    }

    private static void check(AlgebraVerdict verdict) {
        List<Verdict> agreeing = new ArrayList<>();
        for (int a = -10; a <= 10; a++) {
            for (int b = -2; b <= 2; b++) {
                Map<Character, Linear> values = Map.of('a', number(a), 'b', number(b));
                Verdict numeric = Verifier.verify(Grid.of(
                        3,
                        cell -> verdict.cells()
                                .get(cell)
                                .with('a', values.get('a'))
                                .with('b', values.get('b'))
                                .constant()));
                if (numeric.sums().allEqual()) {
                    agreeing.add(numeric);
                    verdict.letters()
                            .forEach((letter, value) -> assertThat(values).containsEntry(letter, Linear.of(value)));
                }
            }
        }
        String summary = verdict.summary();
        assertThat(agreeing.isEmpty()).as(summary).isEqualTo(summary.contains("no values"));
        assertThat(agreeing.stream().anyMatch(Verdict::distinct)).as(summary).isEqualTo(summary.startsWith("Magic"));
        assertThat(agreeing.size() == 21 * 5).as(summary).isEqualTo(verdict.equalSums());
    }

    private static Linear number(int value) {
        return Linear.of(BigFraction.of(value));
    }
}
