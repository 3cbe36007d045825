package org.magicsquares.web.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Needs;
import tools.jackson.databind.JsonNode;

class SolveControllerTest {
    private final Client service = Application.with();

    @TestFactory
    @Tag(Needs.SHARED)
    Stream<DynamicTest> publishedPuzzlesGetTheirStatusAndCount() {
        return Needs.sharedCases("puzzles.json")
                .map(entry -> dynamicTest(entry.get("id").asString(), () -> {
                    JsonNode numbers = entry.path("numbers");
                    String query = "?limit=" + (entry.has("count") ? 100 : 1)
                            + (entry.has("sum") ? "&sum=" + entry.get("sum").asString() : "")
                            + (numbers.isMissingNode()
                                    ? ""
                                    : "&numbers="
                                            + (numbers.isArray()
                                                    ? numbers.valueStream()
                                                            .map(JsonNode::asString)
                                                            .collect(Collectors.joining(","))
                                                    : numbers.asString()));
                    JsonNode result = service.post(
                                    "/squares/solve" + query,
                                    entry.get("square").toString())
                            .ok();
                    assertThat(result.get("status")).isEqualTo(entry.get("status"));
                    if (entry.has("count")) {
                        assertThat(result.get("count")).isEqualTo(entry.get("count"));
                        assertThat(result.get("exhaustive").asBoolean()).isTrue();
                    }
                }));
    }

    @Test
    void aTotalAtTheStatedLimitIsTaken() {
        assertThat(service.post("/squares/solve?sum=4398046511104", "? ".repeat(16))
                        .ok()
                        .get("status")
                        .asString())
                .isEqualTo("solved");
        assertThat(service.post("/squares/solve?sum=4398046511105", "? ".repeat(16))
                        .problem(422))
                .contains("up to 2^42");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            n=3                   |                            | /solutions/0/1/1 | 5
            n=4&numbers=-7..8     |                            | /magicConstant   | 2
            n=3&numbers=1..4,5,6..9 | ? ? ?; ? ? ?; ? ? ?      | /magicConstant   | 15
            blank=-1              | 8 -1 -1; -1 -1 -1; 4 -1 2  | /solutions/0/0/1 | 1
            blank=-1              | 7 0 5; 2 4 6; 3 8 -1       | /solutions/0/0/1 | 0
            blank=gap             | GAP 1 gap; 3 gap 7; 4 9 2  | /solutions/0/0/0 | 8
            sum=12&numbers=integers | 5 _ _; _ 4 _; _ _ _      | /status          | "solved"
            sum=12                | 5 _ _; _ 4 _; _ _ _        | /relaxed/numbers | "integers"
            values=text           | 1/8 ? ?; ? 5/8 ?; 1/2 ? ?  | /solutions/0/0   | ["1/8","1","3/4"]
            values=text&sum=3/2   | 1 ? ?; ? ? ?; 0 ? ?        | /solutions/0/1/1 | "1/2"
            values=text           | 1.60 0.20 1.20; ? ? ?; ? ? ? | /solutions/0/1 | ["0.60","1.00","1.40"]
            limit=1               | 1/8 ? ?; ? 5/8 ?; 1/2 ? ?  | /solutions/0/0   | [0.125,1,0.75]
            """)
    void takesItsOptions(String query, String body, String field, String value) {
        assertThat(service.post("/squares/solve?" + query, Objects.toString(body, ""))
                        .ok()
                        .at(field))
                .hasToString(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n=4                       | 8 ? ?; ? ? ?; ? ? ? | 400 | the grid is of order 3
            n=41                      |                     | 422 | up to order 40
            n=3&numbers=1..99999999999 |                    | 400 | more than 10,000 numbers
            n=3&numbers=1..8          |                     | 422 | lists 8 numbers
            """)
    void refusesWithTheCause(String query, String body, int status, String detail) {
        assertThat(service.post("/squares/solve?" + query, Objects.toString(body, ""))
                        .problem(status))
                .contains(detail);
    }

    @Test
    void theReasonNamesTheWayOutAndTheCauseNamesNoParameter() {
        JsonNode positive =
                service.post("/squares/solve?sum=12", "5 _ _; _ 4 _; _ _ _").ok();
        assertThat(positive.get("reason").asString())
                .startsWith(positive.get("cause").asString())
                .contains("numbers=integers");
        assertThat(positive.get("cause").asString()).doesNotContain("=");
        assertThat(service.post("/squares/solve", "8 -1 -1; -1 5 -1; -1 -1 2")
                        .ok()
                        .get("reason")
                        .asString())
                .startsWith("The grid has no blank")
                .contains("blank=-1");
    }

    @Test
    void zerosAreBlanksOnlyWhenNothingElseIs() {
        JsonNode zeros = service.post("/squares/solve", "8 1 0; 0 0 0; 0 0 0").ok();
        assertThat(zeros.get("notes").toString()).contains("each 0 was taken as a blank");
        assertThat(service.post("/squares/solve", "7 0 ?; ? 4 ?; ? ? ?").ok().get("solutions"))
                .hasToString("[[[7,0,5],[2,4,6],[3,8,1]]]");
    }
}
