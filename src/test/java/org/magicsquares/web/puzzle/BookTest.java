package org.magicsquares.web.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Symmetry;
import tools.jackson.databind.JsonNode;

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
        Map<String, String> files = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(
                service.post("/puzzles/book?format=zip", BOOK).bytes()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            not json                                            | 400 | not JSON
            {"sections": []}                                    | 400 | needs sections
            {"sections": [{}, {"cont": 2}]}                     | 400 | Section 2: There is no parameter 'cont'
            {"sections": [{"n": 3, "difficulty": "hard"}]}      | 422 | Section 1: No hard puzzle
            {"sections": [{"count": 200}, {"count": 101}]}      | 422 | at most 300 puzzles
            {"sections": [{"paper": "a4"}]}                     | 400 | belongs to the whole book
            """)
    void aFaultNamesItsSection(String body, int status, String cause) {
        assertThat(service.post("/puzzles/book", body).problem(status)).contains(cause);
    }
}
