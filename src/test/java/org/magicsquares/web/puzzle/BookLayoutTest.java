package org.magicsquares.web.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Client.Reply;
import org.magicsquares.PrintedPage;
import org.magicsquares.Sweep;

/** Where things are on the pages of a book. */
class BookLayoutTest {
    private static final String PAPERBACK = """
            {"title": "Rainy days", "instructions": "Use a pencil.", "layout": "book", "paper": "6x9", "perPage": %d,
             "seed": 7, "sections": [{"title": "Warm-up", "n": 3, "count": 5}, {"n": 8, "count": 3}]}""";
    /** Enough to fill a page at any perPage, and to start another. */
    private static final int COUNT = 7;

    private static final String LONG_HEADING =
            "'title': '%s', 'instructions': '%s'".formatted("A long title. ".repeat(8), "Many words here. ".repeat(23));

    private final Client service = Application.with();

    @Test
    void aBookHasATitlePageNumberedPagesAndItsAnswersApart() throws IOException {
        List<PrintedPage> pages = PrintedPage.allOf(pdf(PAPERBACK.formatted(2)).bytes());
        assertThat(pages.get(0).text().lines()).containsExactly("Rainy days", "8 puzzles", "Use a pencil.");
        assertThat(pages.stream().map(page -> page.grids().size())).containsExactly(0, 0, 2, 2, 1, 2, 1, 7, 1, 0);
        assertThat(pages.get(7).text()).contains("Answers", "Puzzle 1:");
        for (int number = 3; number <= 9; number++) {
            PrintedPage page = pages.get(number - 1);
            String folio = String.valueOf(number);
            boolean isRightHand = number % 2 == 1;
            assertThat(page.text()).doesNotContain("Name", "Date", "seed");
            assertThat(page.words())
                    .filteredOn(
                            words -> words.text().equals(folio) && words.ink().getY() < 45)
                    .singleElement()
                    .matches(words ->
                            isRightHand ? words.ink().getX() > 380 : words.ink().getX() < 45);
        }
    }

    @Test
    void tooManyToAPageAreRefusedWithTheMostThatFit() {
        Reply refused = pdf(PAPERBACK.formatted(6));
        assertThat(refused.problem(422)).startsWith("Section 2: ").endsWith("Use perPage=2.");
        assertThat(refused.json().at("/waysOut/0/parameter").asString()).isEqualTo("perPage");
        pdf(PAPERBACK.formatted(4)).problem(422);
    }

    @Test
    void numbersTooLongForThePaperAreRefusedWithNoPerPage() {
        String book = "{'layout': 'book', 'paper': '%s', 'perPage': 2, 'sections': [{'n': 8, 'first': 100000000}]}";
        assertThat(pdf(book.formatted("6x9")).problem(422))
                .contains("Even one", "larger paper")
                .doesNotContain("perPage");
        assertThat(pdf(book.formatted("a4").replace("2", "1")).status()).isEqualTo(200);
    }

    static List<Arguments> everySetup() {
        List<String> kinds = new ArrayList<>();
        for (int n = 3; n <= 8; n++) {
            for (String kind : List.of("'total': 'shown'", "'bank': true", "'task': 'check'")) {
                kinds.add("'n': " + n + ", " + kind);
            }
        }
        kinds.addAll(List.of(
                "'n': 3, 'numbers': 'fractions', 'bank': true",
                "'n': 6, 'numbers': 'fractions', 'task': 'check'",
                "'n': 4, 'numbers': 'decimals', 'total': 'hidden'",
                "'n': 4, 'first': -1000000, 'bank': true",
                "'n': 3, 'numbers': 'algebra', 'total': 'hidden'",
                "'n': 3, 'numbers': 'expressions', 'bank': true",
                "'n': 4, 'numbers': 'expressions', 'bank': true",
                "'n': 4, 'numbers': 'fractions', 'mixed': true, 'bank': true",
                "'n': 5, " + LONG_HEADING));
        List<String> papers = List.of("a4", "letter", "6x9");
        List<String> perPages = List.of("null", "1", "2", "4", "6");
        return Lists.cartesianProduct(papers, List.of("worksheet", "book"), perPages, kinds).stream()
                .map(setup -> Arguments.of(setup.toArray()))
                .toList();
    }

    static Stream<Arguments> someSetups() {
        List<Arguments> all = everySetup();
        return Stream.iterate(0, k -> k < all.size(), k -> k + 59).map(all::get);
    }

    @ParameterizedTest
    @MethodSource("someSetups")
    void someSetupsFitOrAreRefusedWithOneThatDoes(String paper, String layout, String perPage, String kind)
            throws IOException {
        everySetupFitsOrIsRefusedWithOneThatDoes(paper, layout, perPage, kind);
    }

    @ParameterizedTest
    @MethodSource("everySetup")
    @Sweep
    void everySetupFitsOrIsRefusedWithOneThatDoes(String paper, String layout, String perPage, String kind)
            throws IOException {
        // The first section moves the second's answers down their page.
        String book =
                "{'seed': 1, 'paper': '%s', 'layout': '%s', 'perPage': %%s, 'sections': [{'n': 3}, {%s, 'count': %d}]}"
                        .formatted(paper, layout, kind, COUNT);
        String used = perPage;
        Reply reply = pdf(book.formatted(perPage));
        if (reply.status() != 200) {
            assertThat(reply.problem(422)).contains("Use perPage=");
            used = reply.json().at("/waysOut/0/values/0").asString();
            reply = pdf(book.formatted(used));
        }
        assertThat(reply.status()).isEqualTo(200);
        List<PrintedPage> pages = PrintedPage.allOf(reply.bytes());
        boolean isBound = layout.equals("book");
        assertThat(pages.stream().mapToInt(page -> page.grids().size()).sum()).isEqualTo(2 * (1 + COUNT));
        if (!used.equals("null")) {
            assertThat(pages.get(isBound ? 3 : 1).grids()).hasSize(Integer.parseInt(used));
        }
        for (int k = 0; k < pages.size(); k++) {
            expectWellSet(pages.get(k), isBound, k % 2 == 0);
        }
    }

    private static void expectWellSet(PrintedPage page, boolean isBound, boolean isRightHand) {
        page.expectNothingToOverlap();
        page.expectTypeOfAtLeast(7);
        if (isBound) {
            page.expectMargins(isRightHand ? 54 : 36, isRightHand ? 36 : 54, 36);
            assertThat(page.strokes()).allMatch(stroke -> stroke.thickness() >= 0.749);
        } else {
            page.expectMargins(46, 46, 33);
        }
        assertThat(page.words())
                .as("a heading among the answers has a grid under it")
                .filteredOn(words -> words.text().contains("shaded"))
                .allMatch(heading -> page.grids().stream()
                        .anyMatch(grid -> grid.getMaxY() < heading.ink().getY()));
    }

    private Reply pdf(String book) {
        return service.post("/puzzles/book?format=pdf", book.replace('\'', '"'));
    }
}
