package org.magicsquares.web.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import tools.jackson.databind.JsonNode;

class AlgebraTest {
    private static final String IN_X = "x+3, x − 4, x+1\n?, x, ?\n?, ?, ?";

    private final Client service = Application.with();

    @Test
    void aTotalFixesTheLetterAndTheWorkingIsShown() {
        JsonNode result = service.post("/squares/solve?sum=15", IN_X).ok();
        assertThat(result.at("/algebra/letters")).hasToString("{\"x\":5}");
        assertThat(result.get("solutions")).hasToString("[[[8,1,6],[3,5,7],[4,9,2]]]");
        assertThat(result.get("steps").toString()).contains("3x = 15", "x = 5");
    }

    @Test
    void aLetterThatTheListFixesIsGivenForTheFirstSolution() {
        JsonNode result = service.post("/squares/solve?numbers=1..9", "x+20,1,?\n3,?,?\n?,?,?")
                .ok();
        assertThat(result.at("/algebra/inFirstSolution")).hasToString("{\"x\":-12}");
    }

    @Test
    void mixedNumbersStayMixedInSentencesInPrintAndAsText() {
        String grid = "4 1/2,?,?\n?,3,?\n?,?,?";
        JsonNode result = service.post("/squares/solve?values=text", grid).ok();
        assertThat(result.get("steps").toString()).contains("Write 1 1/2 in row 3, column 3");
        assertThat(result.at("/square/0/0").asString()).isEqualTo("4 1/2");
        assertThat(service.post("/squares/render?format=tex", grid).text()).contains("4 \\frac{1}{2}");
        assertThat(service.post("/squares/render?format=txt", grid).text()).contains("4 1/2\t");
    }

    @Test
    void aClaimThatThereIsNoOtherSolutionNamesTheNumbersThatWereAssumed() {
        String grid = "8,?,?; ?,?,7; ?,9,?";
        assertThat(service.post("/squares/solve", grid).ok().get("notes").toString())
                .contains("the numbers 1 to 9 were assumed");
        assertThat(service.post("/squares/solve?numbers=normal", grid).ok().get("notes"))
                .isEmpty();
    }

    /** A line that was quoted before a letter was replaced must not be quoted so afterwards. */
    @Test
    void everySumThatIsWrittenOutHoldsWhateverTheLettersAre() {
        Pattern writtenOut = Pattern.compile("adds to (\\S+) \\+ (\\S+) \\+ (\\S+) = ([-+/.xy\\d]*[xy\\d])");
        Random random = new Random(5);
        StringBuilder working = new StringBuilder();
        for (int trial = 0; trial < 100; trial++) {
            String grid = Stream.generate(
                            () -> (1 + random.nextInt(3)) + (random.nextBoolean() ? "x+" : "y+") + random.nextInt(20))
                    .limit(9)
                    .collect(Collectors.joining(" "));
            working.append(service.post("/squares/solve", grid).ok());
        }
        assertThat(working).contains("The total, ");
        assertThat(writtenOut.matcher(working).results())
                .hasSizeGreaterThan(400)
                .allSatisfy(sum -> assertThat(valueOf(sum.group(1)) + valueOf(sum.group(2)) + valueOf(sum.group(3)))
                        .as(sum.group())
                        .isCloseTo(valueOf(sum.group(4)), within(1e-6)));
    }

    /** With x = π and y = e. */
    private static double valueOf(String expression) {
        return Pattern.compile("(-?)(?=[\\dxy])([\\d.]*)([xy]?)/?(\\d*)")
                .matcher(expression)
                .results()
                .mapToDouble(term -> (term.group(1).isEmpty() ? 1 : -1)
                        * (term.group(2).isEmpty() ? 1 : Double.parseDouble(term.group(2)))
                        * Map.of("", 1.0, "x", Math.PI, "y", Math.E).get(term.group(3))
                        / (term.group(4).isEmpty() ? 1 : Double.parseDouble(term.group(4))))
                .sum();
    }

    @Test
    void aFullLineOfNumbersIsUsedFirst() {
        JsonNode steps =
                service.post("/squares/solve", "8,1,6;3,5,x+1 1/2;4,y,2").ok().get("steps");
        assertThat(steps.at("/0/text").asString()).startsWith("Row 1 is full");
        assertThat(steps.at("/1/text").asString()).endsWith("x = 5 1/2.");
    }

    @Test
    void aRequiredGroupWithTheWrongSumIsNamed() {
        JsonNode result = service.post(
                        "/squares/solve?numbers=1..16&require=associative", "16" + " ?".repeat(14) + " 12")
                .ok();
        assertThat(result.get("magicConstant").asInt()).isEqualTo(34);
        assertThat(result.get("reason").asString())
                .contains("row 1, column 1; row 4, column 4", "must be 17, but it is 28");
    }

    @Test
    void aSolutionThatMustRepeatANumberSaysSo() {
        assertThat(service.post("/squares/solve?letters=unknowns", "x,x,x;?,5,?;?,?,?")
                        .ok()
                        .get("notes")
                        .toString())
                .contains("not magic");
    }

    @Test
    void withNoTotalTheAnswerIsInTermsOfTheLetter() {
        JsonNode result = service.post("/squares/solve", IN_X).ok();
        assertThat(result.at("/algebra/total").asString()).isEqualTo("3x");
        assertThat(result.at("/algebra/square/1")).hasToString("[\"x-2\",\"x\",\"x+2\"]");
        assertThat(result.get("exhaustive").asBoolean()).isFalse();
    }

    @Test
    void aLetterHasOneValueOnlyAsAnUnknown() {
        String grid = "x,1,?\n?,5,?\n?,x,?";
        JsonNode blanks = service.post("/squares/solve", grid).ok();
        assertThat(blanks.get("algebra").isNull()).isTrue();
        assertThat(blanks.get("notes").toString()).contains("The letter x stands in 2 cells");
        JsonNode unknown = service.post("/squares/solve?letters=unknowns&numbers=any", grid)
                .ok();
        assertThat(unknown.at("/solutions/0/0/0").asInt()).isEqualTo(9);
        assertThat(unknown.at("/solutions/0/2/1").asInt()).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x^2", "x²", "2xy", "x*y", "1/x"})
    void aProductOrAPowerIsRefused(String cell) {
        assertThat(service.post("/squares/solve", "2x,1,?\n?," + cell + ",?\n?,?,?")
                        .problem(400))
                .contains("not linear");
    }
}
