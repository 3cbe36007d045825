package org.magicsquares.web.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Symmetry;
import tools.jackson.databind.JsonNode;

class ProductSheetsTest {
    private final Client service = Application.with();

    @ParameterizedTest
    @MethodSource("org.magicsquares.web.puzzle.LikeTermsTest#sheets")
    void theProductsAloneFixEveryBlank(int n, String difficulty, String total) {
        JsonNode sheet = service.get("/puzzles?operation=product&seed=3&count=12&max=200&n=%d&difficulty=%s&total=%s"
                        .formatted(n, difficulty, total))
                .ok();
        assertThat(sheet.get("rule").asString()).contains("multiply to").doesNotContain("add", "total");
        assertThat(sheet.findValues("solution"))
                .extracting(each -> Symmetry.smallest(Grids.of(each)))
                .hasSize(12)
                .doesNotHaveDuplicates();
        for (JsonNode puzzle : sheet.get("puzzles")) {
            Grid answer = Grids.of(puzzle.get("solution"));
            assertThat(answer.clues())
                    .doesNotHaveDuplicates()
                    .allMatch(cell -> Exact.isInteger(cell) && cell.intValue() >= 1 && cell.intValue() <= 200);
            assertThat(products(answer))
                    .containsOnly(puzzle.get("magicConstant").asLong());
            String given = total.equals("shown") ? "&sum=" + puzzle.get("magicConstant") : "";
            JsonNode solved = service.post(
                            "/squares/solve?operation=product&numbers=any" + given,
                            puzzle.get("square").toString())
                    .ok();
            assertThat(solved.get("exhaustive").asBoolean()).isTrue();
            assertThat(solved.get("solutions")).containsExactly(puzzle.get("solution"));
            assertThat(solved.findValuesAsString("rule")).doesNotContain("algebra");
        }
    }

    private static List<Long> products(Grid square) {
        int n = square.order();
        return Line.all(n).stream()
                .map(line -> Arrays.stream(line.cells(n))
                        .mapToLong(cell -> square.number(cell).longValue())
                        .reduce(1, Math::multiplyExact))
                .toList();
    }

    @Test
    void aGridToCheckIsMagicJustWhenItsProductsAgree() {
        assertThat(service.get("/puzzles?operation=product&seed=1&count=20&task=check")
                        .ok()
                        .get("puzzles"))
                .hasSize(20)
                .allSatisfy(puzzle -> assertThat(Set.copyOf(products(Grids.of(puzzle.get("square"))))
                                        .size()
                                == 1)
                        .isEqualTo(puzzle.get("magic").asBoolean()));
    }

    @Test
    void thePrintedSheetAndItsKeySpeakOfProducts() throws IOException {
        byte[] pdf = service.get("/puzzles?operation=product&seed=1&count=2&max=36&task=check&format=pdf")
                .bytes();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            String text = new PDFTextStripper().getText(document);
            assertThat(text)
                    .contains("Product")
                    .doesNotContainIgnoringCase("total")
                    .doesNotContain("sums", "add");
            // The one that is magic has its product over the puzzle, over the answer, and beside all eight lines.
            assertThat(Pattern.compile("216|1728").matcher(text).results()).hasSizeGreaterThan(10);
        }
    }

    @Test
    void theKeyOfLongProductsHasSeveralAnswersToAPage() throws IOException {
        String sheet = "/puzzles?operation=product&n=4&task=check&count=6&seed=1&format=pdf";
        try (PDDocument document = Loader.loadPDF(service.get(sheet).bytes())) {
            assertThat(document.getNumberOfPages()).isLessThanOrEqualTo(6);
        }
    }

    /** Brute force: the centre and two cells of the top row fix the rest. */
    @ParameterizedTest
    @ValueSource(ints = {35, 36, 100, 150})
    void everyAnswerOfOrderThreeComesBeforeAnyComesAgain(int max) {
        Set<Grid> all = new HashSet<>();
        for (int centre = 1; centre <= max; centre++) {
            long square = (long) centre * centre;
            List<Long> divisors = LongStream.rangeClosed(1, max)
                    .filter(each -> square % each == 0 && square / each <= max)
                    .boxed()
                    .toList();
            for (List<Long> top : Lists.cartesianProduct(divisors, divisors, divisors, divisors)) {
                long[][] cells = {
                    {top.get(0), top.get(1), top.get(2)},
                    {top.get(3), centre, square / top.get(3)},
                    {square / top.get(2), square / top.get(1), square / top.get(0)}
                };
                boolean fits = cells[0][0] * cells[0][1] * cells[0][2] == square * centre
                        && cells[0][0] * cells[1][0] * cells[2][0] == square * centre;
                if (fits && Set.copyOf(Grid.of(cells).clues()).size() == 9) {
                    all.add(Symmetry.smallest(Grid.of(cells)));
                }
            }
        }
        Client.Reply reply = service.get(
                "/puzzles?operation=product&seed=1&count=%d&max=%d".formatted(Math.max(1, all.size()), max));
        if (all.isEmpty()) {
            assertThat(reply.problem(422)).contains("at least 36");
        } else {
            assertThat(reply.ok().findValues("solution"))
                    .extracting(each -> Symmetry.smallest(Grids.of(each)))
                    .containsExactlyInAnyOrderElementsOf(all);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n=5                 | orders 3 and 4
            numbers=fractions   | whole numbers
            sum=216             | a product of its own
            n=4&max=27          | at least 28
            n=4&difficulty=hard | easy, or medium
            """)
    void whatDoesNotSuitIsRefused(String query, String cause) {
        assertThat(service.get("/puzzles?operation=product&" + query)
                        .json()
                        .get("detail")
                        .asString())
                .contains(cause)
                .doesNotContain("sums", "total");
    }
}
