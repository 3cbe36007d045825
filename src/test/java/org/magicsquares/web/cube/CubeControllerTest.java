package org.magicsquares.web.cube;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Sweep;
import tools.jackson.databind.JsonNode;

class CubeControllerTest {
    private static final String VERIFY = "/cubes/verify";
    private static final List<String> FORMATS = List.of("json", "csv", "txt", "npy");
    private static final String CSV =
            "8,15,19\n24,1,17\n10,26,6\n\n12,25,5\n7,14,21\n23,3,16\n\n22,2,18\n11,27,4\n9,13,20\n";

    private final Client service = Application.with();

    private Client.Reply cube(int n, String format) {
        return service.get("/cubes?n=" + n + "&format=" + format);
    }

    @Test
    void writesEachFormat() {
        assertThat(service.get("/cubes?n=3").text())
                .isEqualTo(
                        "{\"n\":3,\"magicConstant\":42,\"cube\":[[[8,15,19],[24,1,17],[10,26,6]],[[12,25,5],[7,14,21],[23,3,16]],[[22,2,18],[11,27,4],[9,13,20]]]}");
        assertThat(service.get("/cubes?n=3", "Accept", "text/csv").text()).isEqualTo(CSV);
        assertThat(cube(3, "txt").text())
                .startsWith(" 8 15 19\n24  1 17\n10 26  6\n\n12 25  5\n")
                .endsWith(" 9 13 20\n");
        assertThat(cube(3, "npy").text()).contains("'descr': '<i4'", "'shape': (3, 3, 3)");
        assertThat(cube(3, "npy").bytes()).hasSize(128 + 27 * Integer.BYTES);
        assertThat(cube(1, "json").text()).isEqualTo("{\"n\":1,\"magicConstant\":1,\"cube\":[[[1]]]}");
    }

    @Test
    void answersHeadAndIfNoneMatch() {
        Client.Reply head = service.send("HEAD", "/cubes?n=464&format=npy", HttpRequest.BodyPublishers.noBody());
        assertThat(head.header("Content-Disposition")).contains("magic-cube-464.npy");
        assertThat(service.get("/cubes?n=464&format=npy", "If-None-Match", head.header("ETag"))
                        .status())
                .isEqualTo(304);
        assertThat(Stream.of(cube(3, "csv"), cube(3, "txt"), cube(4, "csv")).map(reply -> reply.header("ETag")))
                .doesNotHaveDuplicates();
    }

    @Test
    void refusesACubeThatItCannotGive() {
        assertThat(cube(2, "json").problem(422))
                .startsWith("There is no magic cube of order 2")
                .endsWith("Use n=3.");
        assertThat(cube(465, "csv").problem(422)).contains("100,544,625 cells", "served is 464");
        assertThat(cube(Integer.MAX_VALUE, "csv").problem(422)).contains("served is 464");
        assertThat(cube(0, "csv").problem(400)).contains("1 or more");
        assertThat(cube(3, "pdf").problem(400)).contains("json, csv, txt or npy");
        assertThat(service.get("/cubes?n=3", "Accept", "image/png").problem(406))
                .contains("text/csv");
    }

    /** Rows of 4, 9 or 16 numbers could be taken for flat lists. Order 42 is streamed. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4, 6, 9, 16, 42})
    void everyFormatReadsBack(int n) {
        for (String format : FORMATS) {
            byte[] file = cube(n, format).bytes();
            JsonNode verdict = service.post(VERIFY, file).ok();
            assertThat(verdict.toString())
                    .as(format)
                    .startsWith("{\"n\":" + n + ",\"magic\":true,\"normal\":true,")
                    .endsWith("\"notes\":[]}");
            if (n > 1) {
                assertThat(service.post("/squares/verify", file).problem(400))
                        .as(format)
                        .endsWith(VERIFY + ".");
            }
        }
    }

    @Test
    @Sweep
    void everyFormatReadsBackAtEveryOrder() {
        IntStream.rangeClosed(3, 100).forEach(this::everyFormatReadsBack);
    }

    @Test
    void squaresThatShareNumbersAreNotCalledACube() {
        assertThat(service.post("/squares/verify", "8 1 6\n3 5 7\n4 9 2\n\n2 7 6\n9 5 1\n4 3 8")
                        .problem(400))
                .endsWith("/squares/verify/batch.");
    }

    /** Each has 99 in layer 1, row 2, column 3, which shows that no two axes have been confused. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[[8,15,19],[24,1,99],[10,26,6]],[[12,25,5],[7,14,21],[23,3,16]],[[22,2,18],[11,27,4],[9,13,20]]]",
                "Layer 1¶8 15 19¶24 1 99¶10 26 6¶Layer 2¶12 25 5¶7 14 21¶23 3 16¶Layer 3¶22 2 18¶11 27 4¶9 13 20",
                "8 15 19¶24 1 99¶10 26 6¶12 25 5¶7 14 21¶23 3 16¶22 2 18¶11 27 4¶9 13 20",
                "8 15 19 24 1 99 10 26 6¶12 25 5 7 14 21 23 3 16¶22 2 18 11 27 4 9 13 20",
                "8,15,19,,12,25,5,,22,2,18¶24,1,99,,7,14,21,,11,27,4¶10,26,6,,23,3,16,,9,13,20",
                " 8 15 19    12 25  5    22  2 18¶24  1 99     7 14 21    11 27  4¶10 26  6    23  3 16     9 13 20"
            })
    void readsLayersHoweverTheyAreLaidOut(String body) {
        assertThat(service.post(VERIFY, body.replace('¶', '\n'))
                        .ok()
                        .get("summary")
                        .asString())
                .endsWith("They all pass through the 99 in layer 1, row 2, column 3.");
    }

    @Test
    void saysWhenLinesCouldAlsoBeLayersSideBySide() {
        String lines = "8 15 19 12 25 5 22 2 18\n24 1 17 7 14 21 11 27 4\n10 26 6 23 3 16 9 13 20";
        assertThat(service.post(VERIFY, lines).ok().get("notes").toString())
                .contains("Read each line as a whole layer");
    }

    @Test
    void fractionsAndDecimalsAreExact() {
        JsonNode elevenths =
                service.post(VERIFY, CSV.replaceAll("\\d+", "$0/11")).ok();
        assertThat(elevenths.get("magicConstant").asString()).isEqualTo("42/11");
        assertThat(elevenths.get("magic").asBoolean()).isTrue();
        JsonNode nearly = service.post(VERIFY, CSV.replace("27", "27.000000000000000000001"))
                .ok();
        assertThat(nearly.get("summary").asString()).contains("Row 2 of layer 3 adds to 42.000000000000000000001.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2¶3 4                                | 422 | A cube of order 2 has 2 layers, but the body has only 1.
            1 2¶3 4¶¶5 6¶7 8¶¶9 10¶11 12           | 422 | A cube of order 2 has 2 layers, but another starts at line 7.
            1 2¶3 4¶¶8 1 6¶3 5 7¶4 9 2             | 422 | Layer 2, which starts at line 4, is of order 3, but layer 1 is of order 2.
            8 1 6¶3 5 7¶4 9 2¶¶8 1 6¶3 5¶4 9 2     | 422 | Layer 2: The grid is ragged
            [[[1,2],[3,4]],[[5,6],[null,8]]]       | 422 | Layer 2 has no number in row 2, column 1.
            [[[1,2],[3,4]],[[5,"x"],[7,8]]]        | 422 | Layer 2 has no number in row 1, column 2.
            [[[1,2],[3,4]],[[5,"6..1"],[7,8]]]     | 400 | '6..1'
            hello                                  | 400 | Send a cube's layers
            {"layers": [[[1]]]}                    | 400 | no list named "cube"
            {"cube": []}                           | 400 | The body holds no rows of numbers.
            """)
    void namesWhyABodyIsNoCube(String body, int status, String cause) {
        assertThat(service.post(VERIFY, body.replace('¶', '\n')).problem(status))
                .contains(cause);
    }

    @Test
    void aShortLayerIsNotTakenForLists() {
        String cut = cube(9, "csv").text().lines().limit(13).collect(Collectors.joining("\n"));
        assertThat(service.post(VERIFY, cut).problem(422)).contains("Layer 2", "3 rows of 9");
    }

    @Test
    void aCubeOfAnotherOrderThanNIsRefused() {
        assertThat(service.post(VERIFY + "?n=3", CSV).ok().get("magic").asBoolean())
                .isTrue();
        assertThat(service.post(VERIFY + "?n=4", CSV).problem(400)).contains("Order 4 was asked for");
    }

    @Test
    void tooLargeAnOrderIsRefusedFromTheFirstLayer() throws IOException {
        for (String format : FORMATS) {
            try (InputStream file = service.stream("/cubes?n=180&format=" + format)) {
                assertThat(service.post(VERIFY, file.readNBytes(300_000)).problem(422))
                        .as(format)
                        .contains("order 180", "order 100");
            }
        }
    }
}
