package org.magicsquares.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Files;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Client.Reply;
import org.magicsquares.Grids;
import org.magicsquares.Needs;
import tools.jackson.databind.JsonNode;

class GridsTest {

    private final Client service = Application.with();

    @TestFactory
    @Tag(Needs.SHARED)
    Stream<DynamicTest> realFilesAreReadOrClearlyRefused() {
        return Needs.sharedCases("files.json")
                .map(entry -> dynamicTest(entry.get("file").asString(), () -> {
                    String must = entry.get("must").asString();
                    boolean puzzle = entry.path("square").toString().contains("null");
                    Reply reply = service.post(
                            puzzle ? "/squares/solve" : "/squares/verify",
                            Files.readAllBytes(Needs.sharedData(
                                    "files/" + entry.get("file").asString())));
                    if (must.equals("read") || must.equals("read-or-refuse") && reply.status() == 200) {
                        assertThat(Grids.of(reply.ok().get("square")).asLists())
                                .isEqualTo(Grids.of(entry.get("square")).asLists());
                    } else {
                        assertThat(reply.problem(reply.status() == 400 ? 400 : 422))
                                .containsIgnoringCase("line");
                    }
                }));
    }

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
    void takesABodyThatCurlLabelsAForm() {
        String[] form = {"Content-Type", "application/x-www-form-urlencoded"};
        assertThat(service.post("/squares/verify", "8 1 6; 3 5 7; 4 9 2", form)
                        .ok()
                        .get("magic")
                        .asBoolean())
                .isTrue();
        assertThat(service.post("/squares/solve?sum=15", "8 +1 ?; ? ? ?; ? ? ?", form)
                        .ok()
                        .get("solutions"))
                .hasToString("[[[8,1,6],[3,5,7],[4,9,2]]]");
    }

    @Test
    void takesOneMultipartFile() {
        String part =
                "--b\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"a.csv\"\r\n\r\n8,1,6\n3,5,7\n4,9,2\r\n";
        Function<String, Reply> upload =
                parts -> service.post("/squares/verify", parts, "Content-Type", "multipart/form-data; boundary=b");
        assertThat(upload.apply(part.formatted("note") + part.formatted("file") + "--b--\r\n")
                        .ok()
                        .get("magic")
                        .asBoolean())
                .isTrue();
        assertThat(upload.apply(part.formatted("grid") + "--b--\r\n").problem(400))
                .contains("no part named 'file'");
        assertThat(upload.apply(part.formatted("file").repeat(2) + "--b--\r\n").problem(400))
                .contains("several parts");
        assertThat(upload.apply(part.formatted("file")).problem(400)).contains("cut short");
    }

    @Test
    void namesTheMethodAndItsTurn() {
        assertThat(service.post(
                                "/squares/verify",
                                "11 10 4 23 17; 18 12 6 5 24; 25 19 13 7 1; 2 21 20 14 8; 9 3 22 16 15")
                        .ok()
                        .get("matches"))
                .hasToString("[{\"method\":\"siamese\",\"symmetry\":\"rotate-90\"}]");
    }

    @Test
    void writesNumbersExactly() {
        assertThat(service.post("/squares/verify", "{\"square\":[[0.1,\"7/3\"],[1e30,0.30000000000000000001]]}")
                        .text())
                .endsWith("\"square\":[[0.1,\"7/3\"],[1000000000000000000000000000000,0.30000000000000000001]]}");
    }

    @Test
    void zerosAreBlanksOnlyWhenNothingElseIs() {
        JsonNode zeros = service.post("/squares/solve", "8 1 0; 0 0 0; 0 0 0").ok();
        assertThat(zeros.get("notes").toString()).contains("each 0 was taken as a blank");
        assertThat(service.post("/squares/solve", "7 0 ?; ? 4 ?; ? ? ?").ok().get("solutions"))
                .hasToString("[[[7,0,5],[2,4,6],[3,8,1]]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            /squares/verify                        | 8 1 6; 3 ? 7; 4 9 2 | 422 | no number in row 2, column 2
            /squares/verify                        | 1 2 3; 4 5 6        | 422 | not square
            /squares/verify?n=3                    | 1                   | 400 | no parameter 'n'
            /squares/solve?numbers=1,2,3,4,5,6,7,8 | ? ? ?; ? 5 ?; ? ? ? | 422 | 8 numbers, but the grid has 9 cells
            /squares/solve?numbers=primes          | ?                   | 400 | Use normal, distinct, any
            /squares/solve?sum=1e99999             | ?                   | 400 | at most 1,000 digits
            /squares/solve?require=bimagic         | ?                   | 400 | pandiagonal, associative or compact
            /squares/solve?limit=10001             | ?                   | 400 | from 1 to 10,000
            """)
    void refusesWithTheCause(String path, String body, int status, String detail) {
        assertThat(service.post(path, body).problem(status)).contains(detail);
    }

    @Test
    void refusesWhatCannotBeAGrid() {
        assertThat(service.post("/squares/verify", "1", "Content-Type", "image/png")
                        .problem(415))
                .contains("image/png");
        assertThat(service.post("/squares/solve?limit=10000", "? ".repeat(121)).problem(422))
                .contains("lower limit to 8264");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv", "txt", "npy"})
    void aGridTooLargeToHoldHasNullForWhatIsUnknown(String format) {
        JsonNode verdict = service.post(
                        "/squares/verify",
                        service.get("/squares?n=1003&format=" + format).bytes())
                .ok();
        assertThat(verdict.get("magic").asBoolean() && verdict.get("normal").asBoolean())
                .isTrue();
        assertThat(Stream.of("properties", "matches", "standardForm", "square").map(verdict::get))
                .allMatch(JsonNode::isNull);
    }
}
