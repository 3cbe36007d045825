package org.magicsquares.algorithm.solve.deduce;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;

class DeductionTest {
    private static Outcome solve(Grid clues, Property... required) {
        return Solver.solve(
                new Problem(LetteredGrid.of(clues), Numbers.ANY, null, Set.of(required), 1, false),
                new Budget(20_000_000, Duration.ofMinutes(5)));
    }

    @Test
    void noSquareOfOrderThreeNeedsAlgebra() {
        Grid full = Grids.parse("200 19 96; 1 105 209; 114 191 10");
        int fixedByThree = 0;
        for (int shown = 1; shown < 512; shown++) {
            int mask = shown;
            Grid clues = Grid.of(3, cell -> (mask >> cell & 1) == 1 ? full.at(cell) : null);
            Outcome outcome = solve(clues);
            assertThat(outcome.steps()).extracting(Step::rule).doesNotContain("algebra");
            if (outcome.exhaustive()) {
                assertThat(Grids.after(clues, outcome.steps())).isEqualTo(full);
                fixedByThree += Integer.bitCount(mask) == 3 ? 1 : 0;
            }
        }
        assertThat(fixedByThree).isEqualTo(76);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8 ? ?; ? ? ?; ? ? 2 | halfway | here 8 and 2. Write 5 in row 2, column 2.
            ? 1 ?; 3 ? ?; ? ? ? | corner | here 1 and 3. Write 2 in row 3, column 3.
            ? 1 ?; ? ? ?; ? ? 2 | corner | between the 1 and a blank. Write 3 in row 2, column 1.
            16 ? ? 13; ? ? ? ?; ? ? ? ?; 4 ? ? 1 | four-cells | corners add to the same total as a line, so every line adds to 34.
            """)
    void eachRuleSaysWhatItUsed(String grid, String rule, String ending) {
        Step first = solve(Grids.parse(grid)).steps().get(0);
        assertThat(first.rule()).isEqualTo(rule);
        assertThat(first.text()).endsWith(ending);
    }

    @Test
    void algebraShowsEquationsThatAreTrueAndThatGiveItsResult() {
        checkAlgebra(120);
    }

    @Test
    @Sweep
    void algebraHoldsInSixHundredPuzzles() {
        checkAlgebra(600);
    }

    /** Reads each step's equations back from its text: they must hold, and combine as it says into what it says. */
    private static void checkAlgebra(int trials) {
        Dice dice = new Dice(13);
        int checked = 0;
        for (int trial = 0; trial < trials; trial++) {
            int n = 4 + trial % 3;
            boolean pandiagonal = n < 6 && trial % 2 == 0;
            Grid full = Grid.of(
                    pandiagonal
                            ? Catalogue.ALL.stream()
                                    .filter(each -> each.id().equals("pandiagonal"))
                                    .findFirst()
                                    .orElseThrow()
                                    .square(n)
                            : RandomSquare.find(n, 0, dice));
            Grid clues = Grid.of(n, cell -> dice.below(100) < (pandiagonal ? 30 : 55) ? full.at(cell) : null);
            for (Step step : (pandiagonal ? solve(clues, Property.PANDIAGONAL) : solve(clues)).steps()) {
                if (step.rule().equals("algebra")) {
                    check(step.text(), full);
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(trials / 6);
    }

    private static void check(String text, Grid full) {
        Map<String, Long> values = new HashMap<>(Map.of("T", Square.magicConstant(full.order()), "", 1L));
        Pattern.compile("(\\w) in row (\\d), column (\\d)")
                .matcher(text.lines().findFirst().orElseThrow())
                .results()
                .forEach(named -> values.put(
                        named.group(1),
                        full.number((Integer.parseInt(named.group(2)) - 1) * full.order()
                                        + Integer.parseInt(named.group(3))
                                        - 1)
                                .longValue()));
        List<Map<String, Long>> equations = equations(text);
        assertThat(equations)
                .as(text)
                .isNotEmpty()
                .allMatch(terms -> terms.keySet().stream()
                                .mapToLong(name -> terms.get(name) * values.get(name))
                                .sum()
                        == 0);
        Matcher ending = Pattern.compile("(which|That) leaves (.*?)\\. ").matcher(text);
        assertThat(ending.find()).as(text).isTrue();
        Map<String, Long> result = terms(ending.group(2));
        assertThat(combined(text)).as(text).isIn(result, Maps.transformValues(result, times -> -times));
    }

    private static List<Map<String, Long>> equations(String text) {
        return Pattern.compile("(?m)^\\(\\d+\\) .*: (.*)$")
                .matcher(text)
                .results()
                .map(each -> terms(each.group(1)))
                .toList();
    }

    /** The sum of a text's equations, each times what its "Take" says. */
    static Map<String, Long> combined(String text) {
        List<Map<String, Long>> equations = equations(text);
        Map<String, Long> combined = new HashMap<>();
        terms(equations.size() == 1 ? "(1)" : text.replaceAll("(?s).*\nTake (.*?)\\. .*", "$1"))
                .forEach((number, times) -> equations
                        .get(Integer.parseInt(number.replaceAll("\\D", "")) - 1)
                        .forEach((name, each) -> combined.merge(name, each * times, Long::sum)));
        combined.values().removeIf(times -> times == 0);
        return combined;
    }

    /** "a + 2 × b + 5 = T" as each name's multiple on the left; a number has the empty name. */
    private static Map<String, Long> terms(String equation) {
        Map<String, Long> terms = new HashMap<>();
        Pattern.compile("([+−=])? ?(\\d+)?(?: × )?([a-zT]|\\(\\d+\\))?")
                .matcher(equation)
                .results()
                .filter(term -> term.group(2) != null || term.group(3) != null)
                .forEach(term -> terms.merge(
                        Objects.toString(term.group(3), ""),
                        (term.group(1) == null || term.group(1).equals("+") ? 1 : -1)
                                * Long.parseLong(Objects.toString(term.group(2), "1")),
                        Long::sum));
        return terms;
    }
}
