package org.magicsquares.web.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.magicsquares.format.read.Bodies.typed;
import static org.magicsquares.format.read.Bodies.workbook;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import tools.jackson.databind.JsonNode;

/** What the routes promise about reading: a given order, and each square's own title, cells and notation. */
class ReadingTest {
    private static final String VERIFY = "/squares/verify";
    private static final String BATCH = "/squares/verify/batch";
    private static final String RENDER = "/squares/render";
    private static final String LO_SHU = "8 1 6\n3 5 7\n4 9 2\n";
    private static final String LO_SHU_JSON = "[[8,1,6],[3,5,7],[4,9,2]]";

    private final Client service = Application.with();

    /** One field of every verdict: a string as it is, and anything else as JSON. */
    private static List<String> each(JsonNode answer, String field) {
        return answer.get("verdicts")
                .valueStream()
                .map(verdict -> verdict.get(field))
                .map(value -> value.isString() ? value.asString() : value.toString())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8% 1% 6%\n3% 5% 7%\n4% 9% 2%",
                "2-7-6\n9-5-1\n4-3-8",
                "2 kg,7 kg,6 kg\n9 kg,5 kg,1 kg\n4 kg,3 kg,8 kg"
            })
    void aSquareOfCellsThatAreNoNumbersIsAnErrorAndNoTitle(String table) {
        JsonNode answer =
                service.post(BATCH, table + "\n\n" + LO_SHU + "\n" + table).ok();
        assertThat(each(answer, "index")).hasSize(3);
        assertThat(answer.get("magic").asInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1] 8 1 6 3 5 7 4 9 2",
                "\033[32m8 1 6\033[0m\n3 5 7\n4 9 2",
                "8 1 6 (sum 15)\n3 5 7 (sum 15)\n4 9 2 Total: 15",
                "[[np.int64(8), 1, 6], [3, 5, 7], [4, 9, np.float64(2.0)]]"
            })
    void whatAProgramPrintsRoundItsCellsIsLeftOut(String body) {
        assertThat(service.post(VERIFY, body).ok().get("square")).hasToString(LO_SHU_JSON);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s.^2", "2*%s", "-%s", "M = %s + eye(3)"})
    void arithmeticOnAListIsRefused(String template) {
        assertThat(service.post(VERIFY, template.formatted("[8 1 6; 3 5 7; 4 9 2]"))
                        .problem(400))
                .contains("arithmetic");
    }

    @Test
    void aLoneNumberAmongWordsIsNoSquare() {
        assertThat(service.post(BATCH, "Enter n: 3\nNo square found\n0\n").problem(400))
                .contains("no squares");
    }

    @Test
    void theOrderTellsListsOfNineFromRowsOfNine() {
        String lines = "8 1 6 3 5 7 4 9 2\n".repeat(9);
        assertThat(service.post(VERIFY, lines).problem(400)).contains("several squares");
        assertThat(service.post(VERIFY + "?n=9", lines).ok().get("n").asInt()).isEqualTo(9);
        assertThat(each(service.post(BATCH + "?n=9", lines).ok(), "n")).containsExactly("9");
        assertThat(service.post(RENDER + "?n=9&format=csv", lines).text()).isEqualTo(lines.replace(' ', ','));

        String orderNine = service.get("/squares?n=9&format=txt").text();
        assertThat(each(service.post(BATCH, orderNine).ok(), "n")).containsExactly("9");
        assertThat(each(service.post(BATCH + "?n=3", orderNine).ok(), "n"))
                .hasSize(9)
                .containsOnly("3");
    }

    @ParameterizedTest
    @ValueSource(strings = {VERIFY, RENDER})
    void aSquareOfAnotherOrderIsRefused(String route) {
        assertThat(service.post(route + "?n=3", LO_SHU).status()).isEqualTo(200);
        assertThat(service.post(route + "?n=4", LO_SHU).problem(400)).contains("Order 4", "order 3");
        assertThat(service.post(route + "?n=4", LO_SHU_JSON).problem(400)).contains("Order 4", "order 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {VERIFY, BATCH, RENDER})
    void theOrderIsAtLeastOne(String route) {
        assertThat(service.post(route + "?n=0", LO_SHU).problem(400)).contains("n must be 1 or more");
    }

    @Test
    void inABatchASquareOfAnotherOrderHasAnError() {
        JsonNode answer = service.post(BATCH + "?n=3", "1 2\n3 4\n\n" + LO_SHU).ok();
        assertThat(answer.get("magic").asInt()).isOne();
        assertThat(answer.at("/verdicts/0/error").asString()).contains("Order 3", "order 2");
        assertThat(each(answer, "square")).containsExactly("[[1,2],[3,4]]", LO_SHU_JSON);
    }

    @Test
    void loneNumbersAreSquaresOnlyOfAGivenOrderOne() {
        assertThat(each(service.post(BATCH + "?n=1", "7\n8\n").ok(), "square")).containsExactly("[[7]]", "[[8]]");
        assertThat(each(service.post(BATCH, "7\n" + LO_SHU + "8\n").ok(), "square"))
                .containsExactly(LO_SHU_JSON);
    }

    @Test
    void aTitleIsTheNearestWordsAboveOrTheNameBeside() {
        String body = "Class 4\nAnn\n" + LO_SHU + "\n" + LO_SHU + "Bob (late\n" + LO_SHU
                + "Cy: 8 1 6 3 5 7 4 9 2\nDi = [8 1 6; 3 5 7; 4 9 2]\nEd\n8 1 6\n3 5\n4 9 2\n";
        JsonNode answer = service.post(BATCH, body).ok();
        assertThat(each(answer, "title")).containsExactly("Ann", "null", "Bob (late", "Cy", "Di", "Ed");
        assertThat(answer.at("/verdicts/1/title").isNull()).isTrue();
        assertThat(each(service.post(BATCH + "?show=failing", body).ok(), "title"))
                .containsExactly("Ed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @no good¶¶@good¶¶@good                  | null, null, null
            @Magisch¶@Falsch¶@Falsch                | null, null, null
            @¶It is magic¶@¶It is not¶@¶It is magic | null, null, null
            Enter n:¶@It is magic¶@It is magic      | Enter n:, null
            @Sums: 15 15 14 2¶¶@¶Cy¶@               | null, null, Cy
            @Bob¶@                                  | null, Bob
            Lab 5¶@Sum = 15¶@Sum = 15               | Lab 5, null
            Ann: @Bob: @                            | Ann, Bob
            Ann¶8 1 6¶3 5 7¶4 9 2 is magic          | Ann
            Order 3¶¶@Order 4¶¶@                    | Order 3, Order 4
            It is magic¶@It is not¶@The end         | It is magic, It is not
            """)
    void wordsUnderASquareAreNotTheTitleOfTheNext(String body, String titles) {
        JsonNode answer = service.post(BATCH, typed(body.replace("@", LO_SHU))).ok();
        assertThat(String.join(", ", each(answer, "title"))).isEqualTo(titles);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8 1 6 2 7 6¶3 5 7 9 5 1¶4 9 2 4 3 8¶6 1 8 4 9 2¶7 5 3 3 5 7¶2 9 4 8 1 6",
                "8 1 6   2 7 6¶3 5 7   9 5 1¶4 9 2   4 3 8¶¶6 1 8   4 9 2¶7 5 3   3 5 7¶2 9 4   8 1 6",
                "1 2 3   41 42 43¶4 5 6   44 45 46¶7 8 9   47 48 49¶11 12 13   21 22 23¶14 15 16   24 25 26¶17 18 19   27 28 29"
            })
    void fourSquaresOrOneIsADoubtThatTheOrderSettles(String body) {
        assertThat(service.post(BATCH, typed(body)).ok().get("notes").toString())
                .contains("could also be", "give n=");
        assertThat(each(service.post(BATCH + "?n=3", typed(body)).ok(), "n")).containsExactly("3", "3", "3", "3");
        JsonNode whole = service.post(BATCH + "?n=6", typed(body)).ok();
        assertThat(each(whole, "n")).containsExactly("6");
        assertThat(whole.get("notes")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"n=6", "n=8&method=franklin", "n=12&method=composite"})
    void aMagicSquareIsNeitherDoubtedNorCutToTheGivenOrder(String query) {
        String square = service.get("/squares?format=csv&" + query).text();
        JsonNode verdict = service.post(VERIFY, square).ok();
        assertThat(verdict.get("notes")).isEmpty();
        assertThat(service.post(VERIFY + "?n=" + verdict.get("n").asInt() / 2, square)
                        .problem(400))
                .contains("was asked for");
    }

    @Test
    void threeListsOfNineAreNotSquaresSideBySide() {
        String lists = "8 1 6 3 5 7 4 9 2\n2 7 6 9 5 1 4 3 8\n1 2 3 4 5 6 7 8 9";
        assertThat(each(service.post(BATCH + "?n=3", lists).ok(), "square")).startsWith(LO_SHU_JSON);
    }

    @Test
    void withNoWordsAboveATitleIsTheSheetsName() throws IOException {
        byte[] xlsx = workbook(first -> {
            first.value(0, 0, "Ann");
            for (var sheet : List.of(first, first.getWorkbook().newWorksheet("Bob"))) {
                IntStream.range(0, 9).forEach(k -> sheet.value(1 + k / 3, k % 3, "816357492".charAt(k) - '0'));
            }
        });
        assertThat(each(service.post(BATCH, xlsx).ok(), "title")).containsExactly("Ann", "Bob");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8 1 6¶3 1o6 7¶4 9 2           | [[8,1,6],[3,null,7],[4,9,2]]
            five 1 6¶3 5 7¶4 9 2          | [[null,1,6],[3,5,7],[4,9,2]]
            8,1,6¶3,,7¶4,9,2              | [[8,1,6],[3,null,7],[4,9,2]]
            8 1 ?¶3 0.5 7¶4 9 2           | [[8,1,null],[3,0.5,7],[4,9,2]]
            [[[8,1,6],[3,"five",7],[4,9,2]]] | [[8,1,6],[3,null,7],[4,9,2]]
            8 1 6¶3 5¶4 9 2               | null
            8 1 6¶3 5 7                   | null
            """)
    void anErrorHasTheCellsIfTheirShapeIsSquare(String body, String square) {
        JsonNode answer = service.post(BATCH, typed(body)).ok();
        assertThat(answer.at("/verdicts/0/error").isString()).isTrue();
        assertThat(each(answer, "square")).containsExactly(square);
    }

    @Test
    void eachSquareHasItsOwnNotation() {
        JsonNode answer = service.post(BATCH + "?values=text", """
                        £0.80 £0.10 £0.60; £0.30 £0.50 £0.70; £0.40 £0.90 £0.20
                        $8 $1 $6; $3 $5 $7; $4 $9 $2
                        4, 1/2, 3; 3/2, 5/2, 7/2; 2, 9/2, 1
                        4 0.5 3; 1.5 2.5 3.5; 2 4.5 1
                        """).ok();
        assertThat(each(answer, "magicConstant")).containsExactly("1.50", "15", "15/2", "7.5");
        assertThat(answer.get("verdicts")
                        .valueStream()
                        .map(verdict -> verdict.at("/square/0/1").asString()))
                .containsExactly("0.10", "1", "1/2", "0.5");
    }

    @Test
    void oneSquaresDecimalMarkDoesNotSettleTheNext() {
        JsonNode answer = service.post(BATCH, typed("1,234→2,5¶3→4¶¶1,234→2.5¶3→4¶¶1,234→2¶3→4"))
                .ok();
        assertThat(each(answer, "square")).startsWith("[[1.234,2.5],[3,4]]", "[[1234,2.5],[3,4]]");
        assertThat(answer.at("/verdicts/2/error").asString()).contains("a decimal or a number of thousands");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8 1 6 2 7 6¶3 5 7 9 5 1¶4 9 2 4 3 8          | [[8,1,6],[3,5,7],[4,9,2]] | 4
            1 2 3    2 7 6¶4 5 6    9 5 1¶7 8 9    4 3 8 | [[1,2,3],[4,5,6],[7,8,9]] | 4
            1,2,3,,2,7,6¶4,5,6,,9,5,1¶7,8,9,,4,3,8       | [[1,2,3],[4,5,6],[7,8,9]] | 5
            """)
    void squaresSideBySideAreReadInTurn(String body, String first, int secondColumn) {
        JsonNode answer = service.post(BATCH, typed(body)).ok();
        assertThat(each(answer, "square")).containsExactly(first, "[[2,7,6],[9,5,1],[4,3,8]]");
        assertThat(each(answer, "place")).containsExactly("line 1, column 1", "line 1, column " + secondColumn);
        assertThat(service.post(VERIFY, typed(body)).problem(400)).contains("several squares");
    }
}
