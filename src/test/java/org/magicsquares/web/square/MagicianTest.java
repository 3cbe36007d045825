package org.magicsquares.web.square;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.PrintedPage;
import org.magicsquares.algorithm.construct.MagicianSquare;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.verify.Patterns;
import tools.jackson.databind.JsonNode;

class MagicianTest {
    private static final String SQUARE = "/squares?n=4&method=magician";

    private final Client service = Application.with();

    @Test
    void everyTotalHasDifferentNumbersAndEveryPatternOfTheCard() {
        LongStream.concat(LongStream.rangeClosed(34, 300), LongStream.of(1L << 32, Long.MAX_VALUE))
                .forEach(total -> {
                    Grid grid = Grid.of(new MagicianSquare(total));
                    assertThat(grid.clues()).doesNotHaveDuplicates();
                    assertThat(Patterns.of(grid).named())
                            .extracting(Patterns.Named::name)
                            .filteredOn(
                                    name -> !List.of("block", "broken-diagonal").contains(name))
                            .as("a centre, the corners, 4 quarters, 2 pairs of sides and 4 blocks of 3×3 at %d", total)
                            .hasSize(12);
                });
    }

    @ParameterizedTest
    @ValueSource(longs = {34, 35, 36, 37, 38, 57, 5_000_000_000L, Long.MAX_VALUE})
    void theStepsAndEveryReadableFormatGiveOneMagicSquare(long total) {
        long[][] built = new long[4][4];
        JsonNode steps =
                service.get("/squares/steps?n=4&method=magician&sum=" + total).ok();
        for (JsonNode step : steps.get("steps")) {
            for (JsonNode cell : step.get("cells")) {
                built[cell.get("row").asInt() - 1][cell.get("column").asInt() - 1] =
                        cell.get("value").asLong();
            }
        }
        for (String format : List.of("json", "csv", "txt", "npy")) {
            byte[] file =
                    service.get(SQUARE + "&sum=" + total + "&format=" + format).bytes();
            JsonNode verdict = service.post("/squares/verify", file).ok();
            assertThat(verdict.get("magic").asBoolean()).isTrue();
            assertThat(verdict.get("magicConstant").asLong()).isEqualTo(total);
            assertThat(Client.JSON.treeToValue(verdict.get("square"), long[][].class))
                    .isDeepEqualTo(built);
            assertThat(verdict.get("matches").toString()).doesNotContain("magician");
        }
    }

    @Test
    void theTotalIs34UnlessOneIsGiven() {
        assertThat(service.get(SQUARE + "&format=csv").text()).isEqualTo("8,11,14,1\n13,2,7,12\n3,16,9,6\n10,5,4,15\n");
    }

    @Test
    void autoNeverChoosesIt() {
        for (int total = 34; total <= 38; total++) {
            JsonNode made =
                    service.get("/squares?n=4&require=quadrants&sum=" + total).ok();
            assertThat(made.get("method").asString()).isNotEqualTo("magician");
        }
    }

    @Test
    void thePdfIsACardOfPatterns() throws IOException {
        PrintedPage card = PrintedPage.allOf(
                        service.get(SQUARE + "&sum=57&format=pdf").bytes())
                .get(0);
        assertThat(card.text()).contains("For the number 57", "Each quarter", "The centre", "Corners of a 3×3");
        card.expectNothingToOverlap();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /squares?n=5&method=magician              | 422 | order 4 only, not order 5. Use n=4, or method=auto.
            /squares?n=4&method=magician&sum=33       | 422 | Use sum=34, or method=auto.
            /squares?n=4&method=magician&first=2      | 400 | Drop first and increment.
            /squares?n=4&method=magician&increment=2  | 400 | Drop first and increment.
            /squares/steps?n=4&method=magician&sum=33 | 422 | You can use sum=34.
            /squares/steps?n=4&sum=50                 | 400 | Drop sum, or use method=magician.
            /squares/steps?n=5&sum=70                 | 400 | take a total. Drop sum.
            """)
    void aRefusalOffersWhatWorks(String request, int status, String ending) {
        assertThat(service.get(request).problem(status)).endsWith(ending);
    }

    @Test
    void aGridIsNotCheckedAgainstIt() {
        String grid = service.get(SQUARE + "&sum=57").text();
        for (String route : List.of("/squares/verify", "/squares/verify/batch")) {
            assertThat(service.post(route + "?method=magician", grid).problem(400))
                    .contains("changes with the total");
        }
    }
}
