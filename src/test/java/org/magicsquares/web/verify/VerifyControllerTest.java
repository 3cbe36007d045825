package org.magicsquares.web.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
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
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Words;
import tools.jackson.databind.JsonNode;

class VerifyControllerTest {

    private final Client service = Application.with();

    @TestFactory
    @Tag(Needs.SHARED)
    Stream<DynamicTest> realFilesAreReadOrClearlyRefused() {
        return Stream.of("files.json", "reported-files.json")
                .flatMap(Needs::sharedCases)
                .flatMap(entry -> Stream.of("verify", "solve")
                        .map(route ->
                                dynamicTest(route + " " + entry.get("file").asString(), () -> holds(entry, route))));
    }

    private void holds(JsonNode entry, String route) throws IOException {
        String must = entry.get("must").asString();
        Reply reply = service.post(
                "/squares/" + route,
                Files.readAllBytes(Needs.sharedData("files/" + entry.get("file").asString())));
        if (must.equals("refuse") || must.equals("read-or-refuse") && reply.status() != 200) {
            assertThat(reply.problem(reply.status() == 400 ? 400 : 422))
                    .containsPattern(entry.has("mention") ? entry.get("mention").asString() : "(?i)line|row");
            return;
        }
        Grid grid = Grids.of(entry.get("square"));
        if (route.equals("verify") && grid.blanks().count() > 0) {
            assertThat(reply.problem(422)).contains(Words.count(grid.blanks().count(), "blank"));
        } else {
            boolean zerosAreBlanks = reply.ok().get("notes").toString().contains("each 0 was taken as a blank");
            assertThat(Grids.text(Grids.of(reply.ok().get("square"))).replace("?", zerosAreBlanks ? "0" : "?"))
                    .isEqualTo(Grids.text(grid));
        }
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
