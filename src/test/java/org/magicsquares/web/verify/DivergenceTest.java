package org.magicsquares.web.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Exchanging;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.square.Words;
import tools.jackson.databind.JsonNode;

/** {@code POST /squares/verify?method=}. */
class DivergenceTest {
    private final Client service = Application.with();

    private JsonNode divergence(String method, String grid) {
        return service.post("/squares/verify?method=" + method, grid).ok().get("divergence");
    }

    @ParameterizedTest
    @ValueSource(strings = {"16 2 12;6 10 14;8 18 ?", "? 5 ?;15 ? ?;20 ? 10", "? 11 ?;13 ? ?;14 ? 12"})
    void anUnfinishedWalkMayCountInItsOwnSteps(String grid) {
        assertThat(Application.with()
                        .post("/squares/verify?method=siamese", grid)
                        .problem(422))
                .startsWith("The grid has no number");
    }

    @Test
    void aWrongBreakMoveIsNamedWithItsRule() {
        // This program goes up instead of down when a cell is taken.
        JsonNode found = divergence("siamese", "0 6 1 0 0; 0 5 0 0 0; 4 0 0 0 0; 0 0 0 0 3; 0 0 0 2 0");
        assertThat(found.toString()).startsWith("""
                {"value":6,"found":{"row":1,"column":2},"expected":{"row":3,"column":2},"symmetry":"identity",""");
        assertThat(found.get("text").asString())
                .isEqualTo(
                        "The 6 is in row 1, column 2, but the method puts it in row 3, column 2. Up and right is taken by the 1, so go one down instead: write 6.");
    }

    @Test
    void anEarlySlipIsNotTakenForAMirror() {
        JsonNode found = divergence("siamese", "6 8 1 17 24; 7 14 16 23 5; 13 15 22 4 11; 19 21 3 10 12; 20 2 9 25 18");
        assertThat(found.toString()).startsWith("""
                {"value":2,"found":{"row":5,"column":2},"expected":{"row":5,"column":4},"symmetry":"identity",""");
    }

    @Test
    void aLuxSquareThatCountsDownMatchesAndHasNoDivergence() {
        Grid lux = Grid.of(Catalogue.serving(6).stream()
                .filter(method -> method.id().equals("lux"))
                .findFirst()
                .orElseThrow()
                .square(6));
        Grid down = Grid.of(6, cell -> BigFraction.of(37).subtract(lux.number(cell)));
        JsonNode verdict =
                service.post("/squares/verify?method=lux", Grids.text(down)).ok();
        assertThat(verdict.at("/matches/0/method").asString()).isEqualTo("lux");
        assertThat(verdict.get("divergence").isNull()).isTrue();
    }

    @Test
    void aMirroredWalkIsAdvisedInItsOwnDirections() {
        assertThat(divergence("siamese", "7 1 8; 6 5 3; 2 9 4").get("text").asString())
                .endsWith("mirrored left to right. Go up and left: write 6.");
    }

    @Test
    void anUnfinishedGridsRefusalNamesItsFirstWrongMove() {
        assertThat(service.post("/squares/verify?method=siamese", "4 1 ?; 3 ? ?; ? ? 2")
                        .problem(422))
                .contains("The 4 is in row 1, column 1, but the method puts it in row 3, column 1.", "5 blanks");
        assertThat(service.post("/squares/verify?method=siamese", "? 1 ?; 3 ? ?; 4 ? 2")
                        .problem(422))
                .doesNotContain("the method");
    }

    @Test
    void aMissingNumberIsFoundNowhereAndAGridMayCountFromZero() {
        assertThat(divergence("siamese", "8 1 6; 3 0 7; 4 9 2").get("found").isNull())
                .isTrue();
        assertThat(divergence("siamese", "7 0 5; 2 4 6; 3 8 1").isNull()).isTrue();
        assertThat(divergence("siamese", "7 0 6; 2 4 5; 3 8 1").get("text").asString())
                .contains("The 5 is in row 2, column 3", "the method's 6");
    }

    @Test
    void everyConstructionIsFollowedInEveryOrientation() {
        for (Construction construction : Catalogue.ALL) {
            int n = IntStream.rangeClosed(7, 16)
                    .filter(construction::serves)
                    .findFirst()
                    .orElseThrow();
            for (Symmetry symmetry : Symmetry.values()) {
                Grid right = symmetry.applyTo(Grid.of(construction.square(n)));
                int twenty = right.clues().indexOf(BigFraction.of(20));
                int forty = right.clues().indexOf(BigFraction.of(40));
                Grid wrong = Grid.of(n, cell -> right.at(cell == twenty ? forty : cell == forty ? twenty : cell));
                assertThat(divergence(construction.id(), Grids.text(right)).isNull())
                        .isTrue();
                JsonNode found = divergence(construction.id(), Grids.text(wrong));
                assertThat(List.of(
                                found.get("value").asInt(),
                                index(found.get("expected"), n),
                                index(found.get("found"), n)))
                        .containsExactly(20, twenty, forty);
                assertThat(found.get("symmetry").asString()).isEqualTo(Words.id(symmetry));
                boolean turnedWalk = symmetry != Symmetry.IDENTITY && construction instanceof Walk;
                if (!turnedWalk && !(construction instanceof Exchanging)) {
                    assertThat(construction.steps(n))
                            .anyMatch(step -> found.get("text").asString().endsWith(step.text()));
                }
            }
        }
    }

    private static int index(JsonNode place, int n) {
        return (place.get("row").asInt() - 1) * n + place.get("column").asInt() - 1;
    }

    @Test
    void aMethodWithNoRuleForTheGridIsRefused() {
        assertThat(service.post("/squares/verify?method=lux", "8 1 6; 3 5 7; 4 9 2")
                        .problem(422))
                .contains("orders 6, 10, 14");
        assertThat(service.post("/squares/verify?method=random", "8 1 6; 3 5 7; 4 9 2")
                        .problem(422))
                .contains("found by search");
    }
}
