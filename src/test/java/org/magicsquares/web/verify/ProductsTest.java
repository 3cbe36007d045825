package org.magicsquares.web.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import tools.jackson.databind.JsonNode;

/** Checking, marking and printing squares of products. */
class ProductsTest {
    private static final String VERIFY = "/squares/verify?operation=product";
    private static final String BATCH = "/squares/verify/batch?operation=product";
    private static final String RENDER = "/squares/render?operation=product&totals=true";
    private static final String LEAST = "12 1 18; 9 6 4; 2 36 3";
    private static final String OF_ORDER_FOUR = "1 15 24 14; 12 28 3 5; 21 6 10 4; 20 2 7 18";
    private static final Pattern WORD_OF_SUMS = Pattern.compile("(?i)\\b(add(s|ed|ing)?|sums?|totals?)\\b");

    private final Client service = Application.with();

    private static List<String> cells(String grid) {
        return new ArrayList<>(List.of(grid.split(";? ")));
    }

    private static String body(List<String> cells) {
        return Lists.partition(cells, (int) Math.sqrt(cells.size())).stream()
                .map(row -> String.join(" ", row) + "\n")
                .collect(Collectors.joining());
    }

    private static Stream<String> strings(JsonNode node) {
        return node.isString() ? Stream.of(node.asString()) : node.valueStream().flatMap(ProductsTest::strings);
    }

    @Test
    void theFieldsHoldProductsAndThoseOfSumsAreNull() {
        JsonNode verdict = service.post(VERIFY, OF_ORDER_FOUR).ok();
        assertThat(verdict.get("summary").asString())
                .isEqualTo("Magic: every row, column and diagonal multiplies to 5040, and no number appears twice.");
        assertThat(verdict.get("magicConstant").asInt()).isEqualTo(5040);
        assertThat(verdict.at("/sums/rows")).hasToString("[5040,5040,5040,5040]");
        assertThat(List.of(
                        "requiredTotal",
                        "properties",
                        "matches",
                        "patterns",
                        "divergence",
                        "frenicleIndex",
                        "dudeneyGroup"))
                .allMatch(field -> verdict.get(field).isNull());
    }

    @Test
    void aTypoIsNamed() {
        JsonNode verdict = service.post(VERIFY, "12 1 18; 9 6 5; 2 36 3").ok();
        assertThat(verdict.get("summary").asString())
                .isEqualTo(
                        "Not magic: row 2 and column 3 multiply to 270, the other lines to 216. Change the 5 in row 2, column 3 to 4.");
        assertThat(verdict.at("/problems/0/message").asString()).isEqualTo("Row 2 multiplies to 270, not 216.");
    }

    @ParameterizedTest
    @ValueSource(strings = {LEAST, OF_ORDER_FOUR, "4 1/3 6; 3 2 4/3; 2/3 12 1"})
    void everyTypoAndEveryExchangeIsRepaired(String magic) {
        int size = cells(magic).size();
        for (int first = 0; first < size; first++) {
            List<String> mistyped = cells(magic);
            mistyped.set(first, "77");
            assertRepairs(mistyped, 1);
            for (int second = 0; second < first; second++) {
                List<String> exchanged = cells(magic);
                Collections.swap(exchanged, first, second);
                assertRepairs(exchanged, 2);
            }
        }
    }

    private void assertRepairs(List<String> cells, int changes) {
        JsonNode verdict = service.post(VERIFY + "&values=text", body(cells)).ok();
        assertThat(verdict.get("repair")).as(body(cells)).hasSize(changes);
        for (JsonNode change : verdict.get("repair")) {
            int cell = (change.get("row").asInt() - 1) * verdict.get("n").asInt()
                    + change.get("column").asInt()
                    - 1;
            cells.set(cell, change.get("expected").asString());
        }
        assertThat(service.post(VERIFY, body(cells)).ok().get("magic").asBoolean())
                .isTrue();
    }

    @Test
    void nothingSaidOfProductsHasAWordOfSums() {
        List<String> grids = new ArrayList<>(List.of(
                "8 1 6; 3 5 7; 4 9 2",
                "2 2 2; 2 2 2; 2 2 2",
                "8 1 6 15\n3 5 7 15\n4 9 2 15",
                "12 1 18 216\n9 6 4 216\n2 36 3 216",
                "1 2 3 7\n2 2 2 8\n3 3 1 9",
                "£1 £2 £3; £4 $5 £6; £7 £8 £9",
                "1,200 2 3; 4 5 6; 7 8 9",
                "2.667 0.333 2; 1 1.667 2.333; 1.333 3 0.667"));
        List<String> slips = List.of("0", "-2", "x", "2x+1", "?", "1", "6", "7", "0.5", "2^9", "9^9999", "1e999", "l2");
        Random random = new Random(1);
        for (int k = 0; k < 150; k++) {
            List<String> cells = cells(k % 2 == 0 ? LEAST : OF_ORDER_FOUR);
            for (int slip = 0; slip <= k % 3; slip++) {
                cells.set(random.nextInt(cells.size()), slips.get(random.nextInt(slips.size())));
            }
            if (k % 5 == 0) {
                Collections.shuffle(cells, random);
            }
            grids.add(body(cells));
        }
        for (String grid : grids) {
            assertThat(strings(service.post(VERIFY, grid).json())).as(grid).noneMatch(WORD_OF_SUMS.asPredicate());
            assertThat(service.post(BATCH + "&format=csv&per=submission", grid).text())
                    .doesNotContainPattern(WORD_OF_SUMS);
        }
        String all = String.join("\n\n", grids);
        assertThat(strings(service.post(BATCH, all).ok())).noneMatch(WORD_OF_SUMS.asPredicate());
        assertThat(service.post(BATCH + "&format=csv", all).text())
                .contains("multiplies to")
                .doesNotContainPattern(WORD_OF_SUMS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0     | row 2, column 3 is 0
            -4    | row 2, column 3 is -4
            x     | row 2, column 3 is x
            1e999 | The product of row 2 has more than 1,000 digits
            """)
    void aCellThatDoesNotSuitIsRefusedByNameAndSpoilsNoOtherSquare(String cell, String why) {
        String grid = "12 1 18\n9 6 " + cell + "\n2 36 3\n\n";
        assertThat(service.post(VERIFY, grid).json().get("detail").asString()).contains(why);
        assertThat(service.post(RENDER, grid).json().get("detail").asString()).contains(why);
        JsonNode batch = service.post(BATCH, grid + LEAST).ok();
        assertThat(batch.at("/verdicts/0/error").asString()).contains(why);
        assertThat(batch.at("/verdicts/1/passes").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        VERIFY + "&method=siamese, method",
        BATCH + "&method=siamese, method",
        BATCH + "&require=pandiagonal, require",
        BATCH + "&numbers=normal, numbers"
    })
    void whatHasNoMeaningForProductsIsRefused(String address, String parameter) {
        assertThat(service.post(address, LEAST).problem(400)).contains("leave out " + parameter);
    }

    @Test
    void aClassIsMarked() throws IOException {
        JsonNode batch = Handed.upload(
                        service,
                        "?operation=product&n=3",
                        new Handed("ann.txt", LEAST.getBytes(UTF_8)),
                        new Handed("bob.txt", "18 1 12; 4 6 9; 3 36 2".getBytes(UTF_8)),
                        new Handed("cy.txt", "8 1 6; 3 5 7; 4 9 2".getBytes(UTF_8)))
                .ok();
        assertThat(batch.get("submissions")
                        .valueStream()
                        .map(each -> each.get("passes").asBoolean()))
                .containsExactly(true, true, false);
        assertThat(batch.get("different").asInt()).isEqualTo(2);
        assertThat(batch.get("differentUpToSymmetry").asInt()).isEqualTo(1);
    }

    @Test
    void squaresSideBySideAreToldApartByTheirProducts() {
        String abreast = "12 1 18 18 1 12\n9 6 4 4 6 9\n2 36 3 3 36 2";
        assertThat(service.post(BATCH, abreast).ok().get("magic").asInt()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                LEAST,
                OF_ORDER_FOUR,
                "12 1 18; 9 6 5; 2 36 3",
                "2^800 2^100 2^600; 2^300 2^500 2^700; 2^400 2^900 2^200",
                "2^3 2^-4 2; 2^-2 1 2^2; 2^-1 2^4 2^-3"
            })
    void aGridPrintedWithItsProductsIsReadAgain(String grid) {
        JsonNode square = service.post(VERIFY, grid).ok().get("square");
        for (String format : List.of("csv", "txt", "tex")) {
            String printed = service.post(RENDER + "&format=" + format, grid).text();
            assertThat(service.post(VERIFY, printed).ok().get("square"))
                    .as(printed)
                    .isEqualTo(square);
        }
    }

    @Test
    void theMarginsHoldTheProductsOfFullLines() {
        assertThat(service.post(RENDER + "&format=csv", "12 1 18; 9 6 ?; 2 36 3")
                        .text())
                .isEqualTo("12,1,18,216\n9,6,,\n2,36,3,216\n216,216,,216\n");
    }

    @Test
    void theOrdinaryVerdictSaysFirstThatOnlyTheProductsAgree() {
        JsonNode verdict = service.post("/squares/verify", LEAST).ok();
        assertThat(verdict.get("magic").asBoolean()).isFalse();
        assertThat(verdict.get("summary").asString())
                .startsWith(
                        "Every row, column and diagonal multiplies to 216, so it is a magic square of products. As a square of sums it is not magic:");
        assertThat(service.post("/squares/verify", "1 4 2; 4 2 1; 2 1 4")
                        .ok()
                        .get("summary")
                        .asString())
                .startsWith("Every row, column and diagonal multiplies to 8. As a");
        assertThat(service.post("/squares/verify", "0 1 0; 3 0 0; 0 0 2")
                        .ok()
                        .get("summary")
                        .asString())
                .startsWith("Not magic");
    }
}
