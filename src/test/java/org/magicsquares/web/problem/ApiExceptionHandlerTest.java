package org.magicsquares.web.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import tools.jackson.databind.JsonNode;

class ApiExceptionHandlerTest {
    private final Client service = Application.with();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            /squares                              | 400 | n is required
            /squares?n=0                          | 400 | from 1 to 1,000,000
            /squares?n=1+0                        | 400 | whole number
            /squares?n=0x10                       | 400 | whole number
            /squares?n=5&n=7                      | 400 | given 2 times
            /squares?n=5&metod=knight             | 400 | Did you mean 'method'?
            /squares?n=5&breakMove=1,0            | 400 | Did you mean 'break'?
            /squares?n=5&method=best              | 400 | Use auto, siamese,
            /squares?n=5&method=knight&step=1,1   | 400 | belong to method=uniform-step
            /squares?n=5&start=6,1                | 400 | outside the grid
            /squares?n=5&rows=4-6                 | 400 | within 1-5
            /squares?n=5&increment=0              | 400 | increment=0
            /squares?n=5&seed=1                   | 400 | method=random
            /squares?n=5&path=maybe               | 400 | true or false
            /squares?n=2                          | 422 | No magic square of order 2 exists
            /squares?n=6&method=siamese           | 422 | The siamese method builds odd orders only, not order 6. Use method=hire, strachey, lux, yinmagic or concentric.
            /squares?n=6&method=devil             | 422 | such as 1 to 36, is pandiagonal
            /squares?n=4&method=concentric        | 422 | No magic square of order 4 is concentric
            /squares?n=5&start=3,3&break=-2,0     | 422 | would not add to 65
            /squares?n=10001                      | 422 | rows=1-1000&columns=1-1000
            /squares?n=201&format=svg             | 422 | at most 200
            /squares?n=3&first=9223372036854775800 | 422 | overflows
            /squares?n=3&sum=16                   | 422 | three times its centre
            /squares?n=5&sum=67&method=siamese    | 422 | 65 and 70
            /squares?n=5&sum=70&first=1           | 422 | Give first or sum
            /squares?n=1001&method=random         | 422 | up to order 1,000
            /squares/steps?n=101                  | 400 | from 1 to 100
            /squares/steps?n=5&method=random      | 422 | no steps
            /puzzles?n=9                          | 400 | from 3 to 8
            /puzzles?n=3&difficulty=hard          | 422 | No hard puzzle of order 3 exists
            /actuator/env                         | 404 | nothing at this address
            /squares/verify                       | 405 | Use POST
            """)
    void refusesWithTheCauseAndTheWayOut(String path, int status, String detail) {
        assertThat(service.get(path).problem(status)).contains(detail);
    }

    @Test
    void aRefusalGivesItsCauseAndItsWaysOutAsData() {
        JsonNode problem = service.get("/squares?n=5&sum=67&method=siamese").json();
        assertThat(problem.get("cause").asString()).endsWith("The nearest totals are 65 and 70.");
        assertThat(problem.get("waysOut"))
                .hasToString(
                        "[{\"parameter\":\"sum\",\"values\":[\"65\",\"70\"]},{\"parameter\":\"method\",\"values\":[\"auto\"]}]");
    }

    @Test
    void onlyALikelySlipIsGuessedAt() {
        assertThat(service.get("/squares/steps?n=5&require=compact").problem(400))
                .doesNotContain("Did you mean");
    }

    @Test
    void anErrorIsAProblemWhateverWasAccepted() throws IOException {
        assertThat(service.get("/squares?n=2", "Accept", "image/png").problem(422))
                .contains("order 2");
        assertThat(service.get("/squares?n=3", "Accept", "application/xml").problem(406))
                .contains("text/csv");
        try (Socket socket = service.open("GET /a% HTTP/1.0\r\n\r\n")) {
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains(" 400", "application/problem+json");
        }
    }
}
