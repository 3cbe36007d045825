package org.magicsquares.web.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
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

    @Test
    void zerosAreBlanksOnlyWhenNothingElseIs() {
        JsonNode zeros = service.post("/squares/solve", "8 1 0; 0 0 0; 0 0 0").ok();
        assertThat(zeros.get("notes").toString()).contains("each 0 was taken as a blank");
        assertThat(service.post("/squares/solve", "7 0 ?; ? 4 ?; ? ? ?").ok().get("solutions"))
                .hasToString("[[[7,0,5],[2,4,6],[3,8,1]]]");
    }
}
