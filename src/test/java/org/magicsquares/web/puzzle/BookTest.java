package org.magicsquares.web.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Symmetry;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class BookTest {
    private static final String BOOK = """
            {"title": "Autumn term", "seed": 7, "sections": [
              {"title": "Warm-up", "n": 3, "numbers": "whole", "maxSum": 30, "clues": 6, "count": 4},
              {"n": 4, "count": 70}, {"n": 4, "difficulty": "hard", "count": 20}, {"n": 4, "total": "hidden", "count": 30},
              {"n": 3, "numbers": "fractions", "denominator": 8, "count": 2}]}""";

    private final Client service = Application.with();

    @Test
    void noTwoAnswersAreTheSameInAnyTurn() {
        JsonNode book = service.post("/puzzles/book", BOOK).ok();
        assertThat(book.get("sections")
                        .valueStream()
                        .flatMap(section -> section.get("puzzles").valueStream())
                        .map(puzzle -> Symmetry.smallest(Grids.of(puzzle.get("solution")))))
                .hasSize(126)
                .doesNotHaveDuplicates();
        assertThat(book.at("/sections/0/puzzles/0/magicConstant").isNumber()).isTrue();
        assertThat(book.at("/sections/4/puzzles/0/magicConstant").asString()).endsWith("/8");
        assertThat(service.post("/puzzles/book", BOOK).ok()).isEqualTo(book);
    }

    @Test
    void whereThereIsOneAnswerTheCluesDiffer() {
        JsonNode book = service.post(
                        "/puzzles/book", "{\"sections\": [{\"n\": 3, \"count\": 30}, {\"n\": 3, \"count\": 30}]}")
                .ok();
        assertThat(book.findValues("square")).hasSize(60).doesNotHaveDuplicates();
    }

    @Test
    void thePdfNumbersOnAndHasItsKeyAtTheBack() throws IOException {
        try (PDDocument document =
                Loader.loadPDF(service.post("/puzzles/book?format=pdf", BOOK).bytes())) {
            assertThat(new PDFTextStripper().getText(document))
                    .containsSubsequence(
                            "Warm-up", "Puzzle 5", "Puzzle 126", "answer key", "Puzzle 1:", "hard", "Puzzle 126:");
        }
    }

    @Test
    void theZipHasEachPictureAtOneSizeOfCell() throws IOException {
        Map<String, String> files = zip(BOOK);
        assertThat(files).hasSize(253).containsKeys("puzzle-001.svg", "answer-126.svg");
        assertThat(files.remove("book.json"))
                .isEqualTo(service.post("/puzzles/book", BOOK).text());
        assertThat(files.values().stream()
                        .map(svg -> svg.replaceAll("(?s).*? d=\"M0 (\\d+)h.*", "$1"))
                        .distinct())
                .singleElement()
                .asString()
                .containsOnlyDigits();
    }

    @Test
    void theZipKeepsTheAuthorsWordsAndEveryDigit() throws IOException {
        String book = """
                {"title": "秋 \\"one\\"", "instructions": "Use a pencil.", "seed": 1, "sections": [
                  {"title": "Tenths", "instructions": "Mind the point.", "numbers": "decimals", "count": 5},
                  {"n": 3, "first": 123456789012345678}]}""";
        String written = zip(book).get("book.json");
        assertThat(written)
                .contains("\"title\":\"秋 \\\"one\\\"\"", "\"instructions\":\"Use a pencil.\"", "\"title\":\"Tenths\"");
        assertThat(written.replace(",\"instructions\":\"Mind the point.\"", ""))
                .isNotEqualTo(written)
                .isEqualTo(service.post("/puzzles/book", book).text());
    }

    @Test
    void aZipWithNoKeyGivesNoAnswerAway() throws IOException {
        Map<String, String> files = zip("""
                {"key": false, "seed": 1, "sections": [
                  {"n": 3, "bank": true}, {"task": "check"}, {"numbers": "algebra", "total": "hidden"}]}""");
        assertThat(files).containsOnlyKeys("book.json", "puzzle-001.svg", "puzzle-002.svg", "puzzle-003.svg");
        JsonNode sections = JsonMapper.shared().readTree(files.get("book.json")).get("sections");
        assertThat(sections.at("/0/puzzles/0").propertyNames()).containsExactly("square", "magicConstant", "bank");
        assertThat(sections.at("/1/puzzles/0").propertyNames()).containsExactly("square", "magicConstant");
        assertThat(sections.at("/2/puzzles/0").propertyNames()).containsExactly("square");
        assertThat(sections.at("/2/magicConstant").isNull()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"n\": 5, \"difficulty\": \"medium\"",
                "\"n\": 4, \"total\": \"hidden\"",
                "\"n\": 3, \"numbers\": \"fractions\"",
                "\"numbers\": \"algebra\"",
                "\"n\": 5, \"task\": \"check\""
            })
    void aSectionWithItsOwnSeedKeepsItsPuzzlesWhereverItStands(String kind) {
        String own = "{%s, \"count\": 4, \"seed\": 11}".formatted(kind);
        String other = "{\"n\": 6, \"count\": 2}";
        JsonNode alone = sections(1, own).get(0);
        assertThat(alone.get("seed").asInt()).isEqualTo(11);
        assertThat(sections(2, other, own).get(1)).isEqualTo(alone);
        assertThat(sections(3, other, other, own, other).get(2)).isEqualTo(alone);
    }

    @Test
    void onlyThePuzzleWhoseAnswerIsTakenGivesWay() {
        String four = "{\"n\": 5, \"count\": 4, \"seed\": 11}";
        List<JsonNode> alone = sections(1, four).get(0).findValues("square");
        List<JsonNode> second =
                sections(1, "{\"n\": 5, \"seed\": 11}", four).get(1).findValues("square");
        assertThat(second).hasSize(4).containsAll(alone.subList(1, 4)).doesNotContain(alone.get(0));
    }

    @Test
    void aSectionsOwnSeedChangesNoLaterSection() {
        String later = "{\"n\": 6, \"count\": 2}";
        assertThat(sections(1, "{\"n\": 5, \"seed\": 11}", later).get(1))
                .isEqualTo(sections(1, "{\"n\": 5}", later).get(1));
    }

    /** The digest is that of the released service's answer. */
    @Test
    void aBookKeepsItsPuzzles() {
        String clues =
                service.post("/puzzles/book", BOOK).ok().findValues("square").toString();
        assertThat(Hashing.sha256().hashString(clues, UTF_8).toString()).startsWith("305a0cebf4e9480c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            not json                                            | 400 | not JSON
            {"sections": []}                                    | 400 | needs sections
            {"sections": [{}, {"cont": 2}]}                     | 400 | Section 2: There is no parameter 'cont'
            {"sections": [{"n": 3, "difficulty": "hard"}]}      | 422 | Section 1: No hard puzzle
            {"sections": [{"count": 200}, {"count": 101}]}      | 422 | at most 300 puzzles
            {"sections": [{"paper": "a4"}]}                     | 400 | belongs to the whole book
            {"sections": [{"perPage": 2}]}                      | 400 | belongs to the whole book
            {"perPage": 3, "sections": [{}]}                    | 400 | perPage must be 1, 2, 4 or 6, not 3
            {"paper": "5x8", "sections": [{}]}                  | 400 | Use a4, letter or 6x9
            {"format": "pdf", "sections": [{}, {"title": "中"}]} | 400 | Section 2: The title cannot be printed
            {"format": "pdf", "sections": [{"instructions": "中"}]} | 400 | Section 1: The instructions cannot
            """)
    void aFaultNamesItsSection(String body, int status, String cause) {
        assertThat(service.post("/puzzles/book", body).problem(status)).contains(cause);
    }

    private JsonNode sections(long seed, String... sections) {
        String book = "{\"seed\": %d, \"sections\": [%s]}".formatted(seed, String.join(",", sections));
        return service.post("/puzzles/book", book).ok().get("sections");
    }

    private Map<String, String> zip(String book) throws IOException {
        Map<String, String> files = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(
                service.post("/puzzles/book?format=zip", book).bytes()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
    }
}
