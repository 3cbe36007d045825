package org.magicsquares.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.net.URLEncoder;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.square.Notation;
import tools.jackson.databind.JsonNode;

/** A parameter takes a number in any form that a cell does, and an answer writes numbers as they were typed. */
class TypedNumbersTest {
    private static final List<String> FORMS = List.of(
            "12",
            "012",
            "2.5",
            "2,5",
            ".5",
            "7.",
            "1e3",
            "2,5e-1",
            "7/3",
            "6/8",
            "7 / 3",
            "7⁄3",
            "1 1/6",
            "4½",
            "4 ½",
            "½",
            "1,000",
            "1,250",
            "1 000",
            "1\u00a0000",
            "1'000",
            "1,234,567",
            "1.234.567",
            "1,234.5",
            "1.234,5",
            "£1.60",
            "£1,000",
            "8 €",
            "１２",
            "١٢");
    private static final List<String> WRAPPED = List.of("(-3)", "**8**", "np.int64(8)", "8L", "+7");

    private final Client service = Application.with();

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    private static String json(List<String> cells, int n) {
        return Client.JSON.writeValueAsString(Map.of("square", Lists.partition(cells, n)));
    }

    private static List<String> cellsOf(JsonNode rows) {
        return rows.valueStream()
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asString)
                .toList();
    }

    private JsonNode valueInACell(String form, String neighbour) {
        return service.post("/squares/verify", json(List.of(form, neighbour, "1", "1"), 2))
                .ok()
                .at("/square/0/0");
    }

    @Test
    void someFormsHaveOneValueInACellATotalAndAList() {
        List.of("1 1/6", "-1,000", "2,5", "8 €", "(-3)").forEach(this::hasOneValueEverywhere);
    }

    @Test
    @Sweep
    void everyFormHasOneValueInACellATotalAndAList() {
        WRAPPED.forEach(this::hasOneValueEverywhere);
        for (String sign : List.of("", "-", "−")) {
            FORMS.forEach(form -> hasOneValueEverywhere(sign + form));
        }
    }

    private void hasOneValueEverywhere(String form) {
        JsonNode value = valueInACell(form, "0.5");
        JsonNode total = service.post("/squares/solve?n=1&numbers=any&sum=" + encoded(form), "")
                .ok();
        assertThat(total.at("/solutions/0/0/0")).as("sum=%s", form).isEqualTo(value);
        for (String separator : List.of("; ", ";", ", ", "\t")) {
            String list = String.join(separator, Collections.nCopies(4, form));
            JsonNode listed = service.post("/squares/solve?n=2&numbers=" + encoded(list), "")
                    .ok();
            assertThat(listed.at("/solutions/0/1/1")).as("numbers=%s", list).isEqualTo(value);
        }
        byte[] added = service.post("/squares/render?format=csv&transform=add:" + encoded(form) + ",add:-1", "1")
                .bytes();
        assertThat(service.post("/squares/verify?n=1", added).ok().at("/square/0/0"))
                .as("add:%s", form)
                .isEqualTo(value);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            1, 2; 3 4 5..9                                          | 15    | false
            101,102,103,104,105,106,107,108,109                     | 315   | false
            101 102 103 104 105 106 107 108 109                     | 315   | false
            101 102 103, 104 105 106, 107 108 109                   | 315   | true
            1/2 1 3/2 2 5/2 3 7/2 4 9/2                             | 15/2  | false
            1/2,1,1 1/2,2,2 1/2,3,3 1/2,4,4 1/2                     | 7 1/2 | false
            1/2 1 1 1/2 2 2 1/2 3 3 1/2 4 4 1/2                     | 7 1/2 | true
            1/8 2/8 3/8 4/8 5/8 6/8 7/8 8/8 9/8                     | 15/8  | false
            1,000 2,000 3,000 4,000 5,000 6,000 7,000 8,000 9,000   | 15000 | false
            1,000,2,000,3,000,4,000,5,000,6,000,7,000,8,000,9,000   | 15000 | true
            1,000..1,008                                            | 3012  | false
            0,125; 0,25; 0,375; 0,5; 0,625; 0,75; 0,875; 1; 1,125   | 1.875 | false
            """)
    void aListIsReadWithOneNumberForEachCell(String list, String total, boolean noted) {
        JsonNode result = service.post("/squares/solve?n=3&values=text&numbers=" + encoded(list), "")
                .ok();
        assertThat(result.get("magicConstant").asString()).isEqualTo(total);
        assertThat(result.get("notes").toString().contains("several ways")).isEqualTo(noted);
    }

    @ParameterizedTest(name = "{0}={1}")
    @CsvSource(delimiter = '|', textBlock = """
            numbers  | 1 1/6 2 1/6 3 4 5 6 7 8 | 422 | can be read as 10 or 8 numbers
            numbers  | 1 1/6, 2, 3             | 422 | with semicolons between them
            numbers  | 1,,2                    | 400 | not a number
            numbers  | 1.5..9                  | 400 | not a number
            sum      | (4)                     | 400 | may be negative
            limit    | 1.000                   | 400 | whole number
            notation | over-0                  | 400 | over-8
            """)
    void whatIsInDoubtIsRefused(String name, String text, int status, String reason) {
        assertThat(service.post("/squares/solve?n=3&" + name + "=" + encoded(text), "")
                        .problem(status))
                .contains(reason);
    }

    @Test
    void aTotalsCommaFollowsTheGridAndOtherwiseSetsOffThousands() {
        JsonNode solved = service.post("/squares/solve?values=text&sum=1,875", "1;0,125;?\n?;0,625;?\n?;?;0,25")
                .ok();
        assertThat(solved.at("/solutions/0/0/2").asString()).isEqualTo("0.75");
        assertThat(service.get("/squares?n=4&sum=1,002")
                        .ok()
                        .get("magicConstant")
                        .asInt())
                .isEqualTo(1002);
        assertThat(service.get("/puzzles?numbers=whole&seed=1&sum=1,000")
                        .ok()
                        .get("magicConstant")
                        .asInt())
                .isEqualTo(1000);
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            sum=6+3/4                    | 2 1/4 | 2 1/4 | 6 3/4
            sum=27/4                     | 2 1/4 | 2 1/4 | 6 3/4
            sum=6+3/4                    | 9/4   | 2 1/4 | 6 3/4
            sum=27/4                     | 9/4   | 9/4   | 27/4
            sum=54/8                     | 18/8  | 18/8  | 54/8
            sum=54/8                     | 9/4   | 9/4   | 27/4
            sum=6.75                     | 2 2/8 | 2 2/8 | 6 6/8
            sum=6+3/4&notation=fractions | 2 1/4 | 9/4   | 27/4
            sum=6+3/4&notation=decimals  | 2 1/4 | 2.25  | 6.75
            sum=6+3/4&notation=over-8    | 2 1/4 | 18/8  | 54/8
            """)
    void solveAnswersInOneNotation(String query, String centre, String written, String total) {
        JsonNode result = service.post("/squares/solve?values=text&" + query, "?,?,?\n?," + centre + ",?\n?,?,?")
                .ok();
        assertThat(result.at("/solutions/0/1/1").asString()).isEqualTo(written);
        assertThat(result.get("magicConstant").asString()).isEqualTo(total);
    }

    @ParameterizedTest(name = "{0} and {1}")
    @CsvSource(delimiter = '|', textBlock = """
            x+1/2    | ?   | 9/4
            1 / 2-x  | ?   | 9/4
            2(x+1/4) | ?   | 9/4
            x+½      | ?   | 9/4
            1/2x     | ?   | 9/4
            x+1 1/2  | ?   | 2 1/4
            1½x      | ?   | 2 1/4
            x+1/2    | 1½x | 2 1/4
            x+6/8    | x   | 18/8
            x+6/8    | x+1 | 9/4
            x+0.5    | ?   | 2.25
            x+1/2.5  | ?   | 2.25
            x/2      | ?   | 2.25
            x/2/4    | ?   | 2.25
            (x+1)/2  | ?   | 2.25
            """)
    void aFractionInAnExpressionSetsTheNotation(String first, String second, String centre) {
        String grid = first + ",?,?;?,?,?;?," + second + ",?";
        JsonNode result = service.post("/squares/solve?values=text&numbers=any&sum=6.75", grid)
                .ok();
        assertThat(result.at("/solutions/0/1/1").asString()).isEqualTo(centre);
    }

    @Test
    void someGridsComeBackAsTypedAndReadBackTheSame() {
        comeBackAsTypedAndReadBackTheSame(20);
    }

    @Test
    @Sweep
    void manyGridsComeBackAsTypedAndReadBackTheSame() {
        comeBackAsTypedAndReadBackTheSame(300);
    }

    private void comeBackAsTypedAndReadBackTheSame(int grids) {
        Random random = new Random(1);
        List<Notation> notations = List.of(
                Notation.MIXED, Notation.FRACTIONS, new Notation(true, 0, false, 12), new Notation(true, 0, true, 12));
        for (int trial = 0; trial < grids; trial++) {
            int n = 1 + trial % 5;
            Notation notation = notations.get(trial % notations.size());
            int spread = List.of(30, 300, 30_000).get(trial % 3);
            // The first cell shows the notation: it is more than 1, and could be reduced.
            IntFunction<BigFraction> valueAt = k -> BigFraction.of(k == 0 ? 18 : random.nextInt(-spread, spread), 12);
            List<String> typed = IntStream.range(0, n * n)
                    .mapToObj(valueAt)
                    .map(notation::text)
                    .toList();
            String body = json(typed, n);
            JsonNode asText =
                    service.post("/squares/verify?values=text", body).ok().get("square");
            assertThat(cellsOf(asText)).isEqualTo(typed);
            JsonNode values = service.post("/squares/verify", body).ok().get("square");
            for (String format : List.of("csv", "txt", "tex")) {
                String written =
                        service.post("/squares/render?format=" + format, body).text();
                assertThat(service.post("/squares/verify", written).ok().get("square"))
                        .as(written)
                        .isEqualTo(values);
                if (n > 1 && !format.equals("tex")) {
                    assertThat(written).contains(typed);
                }
            }
        }
    }
}
