package org.magicsquares.web.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Needs;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class BatchTest {
    private static final String BATCH = "/squares/verify/batch";
    private static final int SPOILED = 4_321;
    private static final String SOLVED =
            Application.with().post("/squares/solve?n=4&limit=10000", "").text();

    private final Client service = Application.with();

    /** All the squares of order 4 as lists of cells, with two cells of one exchanged. */
    private static List<List<Integer>> squares() {
        List<List<Integer>> squares = Client.JSON
                .readTree(SOLVED)
                .get("solutions")
                .valueStream()
                .map(rows -> rows.valueStream()
                        .flatMap(JsonNode::valueStream)
                        .map(JsonNode::asInt)
                        .collect(Collectors.toList()))
                .toList();
        Collections.swap(squares.get(SPOILED - 1), 0, 1);
        return squares;
    }

    private static byte[] text(String before, String rowEnd, String after, String end) {
        return (squares().stream()
                                .map(cells -> Lists.partition(cells, 4).stream()
                                        .map(row -> Joiner.on(' ').join(row))
                                        .collect(Collectors.joining(rowEnd, before, after)))
                                .collect(Collectors.joining())
                        + end)
                .getBytes(UTF_8);
    }

    private static byte[] npy(String shape, boolean byColumns) {
        List<List<Integer>> squares = squares();
        String header =
                "{'descr': '|u1', 'fortran_order': " + (byColumns ? "True" : "False") + ", 'shape': " + shape + ", }\n";
        ByteBuffer file = ByteBuffer.allocate(10 + header.length() + 7040 * 16).order(ByteOrder.LITTLE_ENDIAN);
        file.put("\u0093NUMPY\1\0".getBytes(ISO_8859_1))
                .putShort((short) header.length())
                .put(header.getBytes(ISO_8859_1));
        IntStream.range(0, 7040 * 16)
                .forEach(k -> file.put((byColumns
                                ? squares.get(k % 7040).get(k / 7040 % 4 * 4 + k / 7040 / 4)
                                : squares.get(k / 16).get(k % 16))
                        .byteValue()));
        return file.array();
    }

    /** Four sheets, each with two squares side by side in every band of rows. */
    private static byte[] workbook() throws IOException {
        List<List<Integer>> squares = squares();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "test", "1.0")) {
            for (List<List<Integer>> part : Lists.partition(squares, 1760)) {
                Worksheet sheet = workbook.newWorksheet("Squares");
                IntStream.range(0, 1760 * 16)
                        .forEach(k -> sheet.value(
                                k / 32 * 5 + k % 16 / 4,
                                1 + k / 16 % 2 * 5 + k % 4,
                                part.get(k / 16).get(k % 16)));
            }
        }
        return bytes.toByteArray();
    }

    static Stream<Arguments> forms() throws IOException {
        List<List<List<Integer>>> grids = Lists.transform(squares(), cells -> Lists.partition(cells, 4));
        return Stream.of(
                Arguments.of("empty lines", text("", "\n", "\n\n", ""), "line 21601"),
                Arguments.of("titles", text("A square of order 4:\r\n", "\r\n", "\r\n", ""), "line 21602"),
                Arguments.of("orders", text("4\n", "\n", "\n", "-1\n"), "line 21602"),
                Arguments.of("nothing between", text("", "\n", "\n", "0\n"), "line 17281"),
                Arguments.of("flat lists", text("", " ", "\n", ""), "line 4321"),
                Arguments.of("JSON", Client.JSON.writeValueAsBytes(grids), "grid 4321"),
                Arguments.of("JSON lists", Client.JSON.writeValueAsBytes(squares()), "row 4321"),
                Arguments.of(
                        "solve",
                        Client.JSON.writeValueAsBytes(
                                ((ObjectNode) Client.JSON.readTree(SOLVED)).putPOJO("solutions", grids)),
                        "grid 4321"),
                Arguments.of("npy", npy("(7040, 4, 4)", false), "grid 4321"),
                Arguments.of("npy by columns", npy("(7040, 4, 4)", true), "grid 4321"),
                Arguments.of("npy of lists", npy("(7040, 16)", false), "row 4321"),
                Arguments.of("workbook", workbook(), "sheet 3, row 2001, column 2"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void allOfOrderFourWithOneSpoiled(String form, byte[] body, String place) {
        JsonNode answer = service.post(BATCH + "?show=failing", body).ok();
        assertThat(counts(answer)).as(form).containsExactly(7040, 7039, 7039, 880);
        assertThat(answer.get("verdicts")).hasSize(1);
        JsonNode verdict = answer.at("/verdicts/0");
        assertThat(verdict.get("index").asInt()).isEqualTo(SPOILED);
        assertThat(verdict.get("place").asString()).isEqualTo(place);
        assertThat(verdict.get("summary").asString()).contains("Exchange the");
        assertThat(verdict.get("square")
                        .valueStream()
                        .flatMap(JsonNode::valueStream)
                        .map(JsonNode::asInt))
                .isEqualTo(squares().get(SPOILED - 1));
    }

    private static List<Integer> counts(JsonNode answer) {
        return Stream.of("count", "magic", "different", "differentUpToSymmetry")
                .map(name -> answer.get(name).asInt())
                .toList();
    }

    @Test
    void eachVerdictIsThatOfTheSquareAlone() {
        List<String> grids = List.of(
                "8 1 6; 3 5 7; 4 9 2",
                "8.0 1 6; 3 5 7; 4 9 4/2",
                "2 7 6; 9 5 1; 4 3 8",
                "5 5 5; 5 5 5; 5 5 5",
                "8/3 1/3 2; 1 5/3 7/3; 4/3 3 2/3",
                "-800 -100 -600; -300 -500 -700; -400 -900 -200",
                "9223372036854775807 1 70000; 1 1 1; 1 1 1e30");
        JsonNode answer = service.post(BATCH, String.join("\n", grids) + "\n8 1 ?; 3 5 7; 4 9 2")
                .ok();
        assertThat(counts(answer)).containsExactly(8, 5, 4, 3);
        for (int k = 0; k < grids.size(); k++) {
            JsonNode alone = service.post("/squares/verify", grids.get(k)).ok();
            for (String field :
                    List.of("n", "magic", "equalSums", "normal", "magicConstant", "summary", "properties", "square")) {
                assertThat(answer.get("verdicts").get(k).get(field))
                        .as("%s of %s", field, grids.get(k))
                        .isEqualTo(alone.get(field));
            }
        }
        assertThat(answer.at("/verdicts/7/error").asString()).contains("no number in row 1, column 3");
        assertThat(service.post(BATCH + "?show=none", String.join("\n", grids))
                        .ok()
                        .get("verdicts"))
                .isEmpty();
    }

    @ParameterizedTest
    @Tag(Needs.SHARED)
    @CsvSource({"lab-seven-squares-sentinel.txt, 7, 3", "three-squares-with-titles.txt, 3, 3"})
    void realFilesOfSeveralSquaresAreRead(String name, int count, int magic) throws IOException {
        byte[] file = Files.readAllBytes(Needs.sharedData("files/" + name));
        assertThat(service.post("/squares/verify", file).problem(400)).contains("several squares", BATCH);
        assertThat(counts(service.post(BATCH, file).ok())).startsWith(count, magic);
    }

    @Test
    void pastItsLimitsItRefuses() {
        Client small = Application.with("--magic.max-batch-squares=3", "--magic.max-batch-cells=40");
        String loShu = "8 1 6; 3 5 7; 4 9 2\n";
        assertThat(counts(small.post(BATCH, loShu.repeat(3)).ok())).containsExactly(3, 3, 1, 1);
        assertThat(small.post(BATCH, loShu.repeat(4)).problem(422)).contains("more than 3 squares");
        assertThat(small.post(BATCH, "1 2 3 4 5 6 7\n".repeat(7)).problem(422)).contains("more than 40 cells");
        assertThat(service.post(BATCH, npy("(999999, 4, 4)", true)).problem(422))
                .contains("more than 100,000 squares");
        assertThat(service.post(BATCH, "Nothing here").problem(400)).contains("no squares");
    }
}
