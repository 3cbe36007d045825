package org.magicsquares;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.MagicPuzzle;
import org.magicsquares.algorithm.MagicSquare;
import org.magicsquares.algorithm.MagicSquares;
import org.magicsquares.algorithm.SolveOptions;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;
import tools.jackson.databind.JsonNode;

/** The library gives what the REST API gives, and refuses what it refuses for the same reason. */
class LibraryAgreesWithServiceTest {
    private final Client service = Application.with();

    @Test
    void onSquaresAndStepsOfSmallOrders() {
        agreeOnSquares(IntStream.of(1, 2, 3, 4, 5));
    }

    @Test
    @Sweep
    void onSquaresAndStepsToOrderThirtyTwo() {
        agreeOnSquares(IntStream.rangeClosed(1, 32));
    }

    @Test
    void onPuzzlesAndTheirSolutions() {
        agreeOnPuzzles(5, 2);
    }

    @Test
    @Sweep
    void onManyPuzzlesAndTheirSolutions() {
        agreeOnPuzzles(6, 20);
    }

    private void agreeOnSquares(IntStream orders) {
        orders.forEach(n -> {
            agreeOnSquare("n=" + n, () -> MagicSquares.square(n));
            agreeOnSquare("method=random&seed=-7&n=" + n, () -> MagicSquares.randomSquare(n, -7));
            for (String property : Words.ids(List.of(Property.values()))) {
                agreeOnSquare("n=" + n + "&require=" + property, () -> MagicSquares.squareWith(n, property));
                agreeOnSquare(
                        "n=" + n + "&require=compact," + property,
                        () -> MagicSquares.squareWith(n, "compact", property));
            }
            for (Method method : Method.ALL) {
                agree(
                        "/squares/steps?n=" + n + "&method=" + method.id(),
                        () -> MagicSquares.steps(n, method.id()),
                        (steps, json) -> assertThat(Lists.transform(steps, Step::text))
                                .isEqualTo(texts(json.get("steps"), "/text")));
            }
            Method.ALL.stream()
                    .filter(method -> method != Method.RANDOM)
                    .flatMap(method -> Stream.concat(Stream.of(method.id()), method.description().aliases().stream()))
                    .forEach(name -> agreeOnSquare("n=" + n + "&method=" + name, () -> MagicSquares.square(n, name)));
            assertThat(MagicSquares.methods(n))
                    .isEqualTo(texts(service.get("/methods?n=" + n).ok(), "/id"));
        });
    }

    private void agreeOnSquare(String query, Supplier<MagicSquare> call) {
        agree("/squares?" + query, call, (square, json) -> {
            assertThat(Grid.of(square)).as(query).isEqualTo(Grids.of(json.get("square")));
            assertThat(square.method()).isEqualTo(json.get("method").asString());
            assertThat(square.magicConstant())
                    .isEqualTo(json.get("magicConstant").asLong());
            assertThat(Words.ids(square.properties())).isEqualTo(texts(json.path("properties"), ""));
        });
    }

    private void agreeOnPuzzles(int largestOrder, int seeds) {
        for (int n = 3; n <= largestOrder; n++) {
            for (String grade : Words.ids(List.of(Difficulty.values()))) {
                for (int seed = 0; seed < seeds; seed++) {
                    agreeOnSheet(n, grade, seed);
                }
            }
        }
    }

    private void agreeOnSheet(int n, String grade, int seed) {
        agree(
                "/puzzles?count=2&n=" + n + "&difficulty=" + grade + "&seed=" + seed,
                () -> MagicSquares.puzzles(n, grade, 2, seed),
                (puzzles, json) -> {
                    assertThat(puzzles)
                            .isEqualTo(json.get("puzzles")
                                    .valueStream()
                                    .map(each -> new MagicPuzzle(
                                            Grids.of(each.get("square")), Grids.of(each.get("solution"))))
                                    .toList());
                    assertThat(puzzles)
                            .allSatisfy(puzzle -> assertThat(MagicSquares.solve(
                                                    puzzle.clues(),
                                                    SolveOptions.DEFAULT
                                                            .numbers("normal")
                                                            .limit(2))
                                            .solutions())
                                    .containsExactly(puzzle.solution()));
                });
    }

    private <T> void agree(String request, Supplier<T> call, BiConsumer<T, JsonNode> compare) {
        Client.Reply reply = service.get(request);
        if (reply.status() == 200) {
            compare.accept(call.get(), reply.json());
        } else {
            assertThatThrownBy(call::get, request)
                    .isInstanceOf(Refusal.class)
                    .hasMessage(reply.json().get("cause").asString());
        }
    }

    private static List<String> texts(JsonNode array, String pointer) {
        return array.valueStream().map(each -> each.at(pointer).asString()).toList();
    }
}
