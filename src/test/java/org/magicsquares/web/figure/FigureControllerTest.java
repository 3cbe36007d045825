package org.magicsquares.web.figure;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.PrintedPage;
import org.magicsquares.algorithm.figure.Figures;
import tools.jackson.databind.JsonNode;

class FigureControllerTest {

    private final Client service = Application.with();

    @Test
    void theCatalogueNumbersItsCellsFromOne() {
        JsonNode triangle = service.get("/figures").ok().get(2);
        assertThat(triangle.get("id").asString()).isEqualTo("triangle-6");
        assertThat(triangle.get("cells").get(0).get("x").asDouble()).isEqualTo(0.5);
        assertThat(triangle.get("lines")).hasToString("[[1,2,3],[3,4,5],[5,6,1]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            triangle-6 | [1,6,2,4,3,5]               | true  | Magic. Every line adds to 9.
            triangle-6 | {"cells": [1,6,2,4,3,5]}    | true  | Magic. Every line adds to 9.
            triangle-6 | [0.5,3,1,"2","1 1/2","5/2"] | true  | Magic. Every line adds to 4.5. The numbers all differ, but they are not 1 to 6.
            triangle-6 | [1,6,2,4,3,7]               | false | Not magic. Of the 3 lines, 2 add to 9. The line of cells 5, 6 and 1 adds to 11. The numbers all differ, but they are not 1 to 6.
            v-5        | [1,2,3,4,5]                 | false | Not magic. The lines have different totals. The line of cells 1, 2 and 3 adds to 6. The line of cells 3, 4 and 5 adds to 12.
            v-5        | [1,2,3,2,1]                 | false | Not magic. Every line adds to 6. The number 1 is used more than once, in cells 1 and 5. The number 2 is used more than once, in cells 2 and 4.
            """)
    void aVerdictSaysWhy(String id, String body, boolean magic, String summary) {
        JsonNode verdict = service.post("/figures/" + id + "/verify", body).ok();
        assertThat(verdict.get("magic").asBoolean()).isEqualTo(magic);
        assertThat(verdict.get("summary").asString()).isEqualTo(summary);
    }

    @Test
    void aStarsLinesAreHeldToTheOnlyTotalThatItCanHave() {
        JsonNode verdict = service.post("/figures/star-12/verify", "[1,2,3,4,5,6,7,8,9,10,11,12]")
                .ok();
        assertThat(verdict.get("sums")).hasToString("[23,38,18,14,34,29]");
        assertThat(verdict.get("magicConstant").isNull()).isTrue();
        assertThat(verdict.get("summary").asString()).contains("every line must add to 26", "2, 3, 4 and 5 adds to 14");
    }

    @Test
    void withNoBodyEverySolutionIsListed() {
        JsonNode answer = service.post("/figures/triangle-9/solve", "").ok();
        assertThat(answer.get("count").asInt()).isEqualTo(864);
        assertThat(answer.get("exhaustive").asBoolean()).isTrue();
        assertThat(answer.get("totals")).hasToString("[17,19,20,21,23]");
    }

    @Test
    void aStepNamesItsCellAndItsLine() {
        JsonNode answer = service.post("/figures/v-5/solve?numbers=2,4,6,8,10&sum=18", "[2,10,null,null,4]")
                .ok();
        assertThat(answer.get("solutions")).hasToString("[[2,10,6,8,4]]");
        assertThat(answer.at("/steps/1/cells")).hasToString("[{\"cell\":4,\"value\":8}]");
        assertThat(answer.at("/steps/1/lines")).hasToString("[2]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            square-4/verify                 | [1]               | 404 | is not a known figure. Use v-5, cross-9
            v-5/verify                      | [1,2,3]           | 422 | has 5 cells, but the body has 3
            v-5/solve                       | [1,2,3,4,5,null]  | 422 | has 5 cells, but the body has 6
            v-5/verify                      | [1,null,3,4,null] | 422 | no number in cells 2 and 5
            v-5/verify                      | [1,2,"x",4,5]     | 400 | Cell 3 has 'x', which is not a number
            v-5/verify                      | [1,2,1e9999999,4,5] | 400 | Cell 3 has
            v-5/verify                      | [[1,2],3,4,5,6]   | 400 | no flat list
            v-5/verify                      | 1 2 3 4 5         | 400 | is not JSON
            v-5/verify?sum=9                | [2,5,1,3,4]       | 400 | This route takes none
            v-5/solve?numbers=1..4          | ''                | 422 | has 5 cells, but the list of numbers to use has 4
            v-5/solve?numbers=1,2,3,4,4     | ''                | 422 | has 4 more than once
            v-5/solve?numbers=1,2,3,4,1e30  | ''                | 422 | up to 18 digits
            v-5/solve?numbers=any           | ''                | 400 | Use a list such as
            """)
    void aFaultIsNamed(String route, String body, int status, String cause) {
        assertThat(service.post("/figures/" + route, body).problem(status)).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"clues=1&count=1", "clues=6&count=1", "clues=0&count=5"})
    void aSheetThatCannotBeMadeHasAWayOutThatWorks(String query) {
        Client.Reply refusal = service.get("/figures/triangle-6/puzzles?" + query);
        refusal.problem(422);
        JsonNode way = refusal.json().at("/waysOut/0");
        String parameter = way.get("parameter").asString();
        for (JsonNode value : way.get("values")) {
            String mended = query.replaceAll(parameter + "=\\d+", parameter + "=" + value.asString());
            assertThat(service.get("/figures/triangle-6/puzzles?" + mended).status())
                    .isEqualTo(200);
        }
        assertThat(way.get("values")).isNotEmpty();
    }

    @Test
    void aSeedKeepsItsPuzzles() {
        JsonNode sheet = service.get("/figures/triangle-6/puzzles?count=2&seed=7&bank=true")
                .ok();
        assertThat(sheet.findValues("cells")).hasToString("[[3,2,null,null,null,6], [4,3,null,null,6,null]]");
        assertThat(sheet.findValues("bank")).hasToString("[[1,4,5], [1,2,5]]");
    }

    static List<String> ids() {
        return Figures.ids();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void aSheetHasCirclesForAChildAndAKey(String id) throws IOException {
        int cells = Figures.named(id).size();
        List<PrintedPage> pages =
                PrintedPage.allOf(service.get("/figures/" + id + "/puzzles?count=4&seed=1&bank=true&format=pdf")
                        .bytes());
        PrintedPage key = Iterables.getLast(pages);
        List<Rectangle2D> circles = pages.subList(0, pages.size() - 1).stream()
                .flatMap(page -> page.circles().stream())
                .toList();
        assertThat(circles).hasSize(4 * cells).allMatch(circle -> circle.getWidth() >= 13 * 72 / 25.4);
        assertThat(pages.get(0).text()).contains("Missing numbers", "from 1 to " + cells);
        assertThat(key.circles()).hasSize(4 * cells);
        assertThat(key.text()).contains("answer key", "Puzzle 4: total");
        pages.forEach(page -> page.expectMargins(36, 36, 30));
    }
}
