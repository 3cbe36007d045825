package org.magicsquares.web.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Sweep;
import tools.jackson.databind.JsonNode;

class NearMissControllerTest {
    private static final String ROUTE = "/squares/near-misses?n=";

    private final Client service = Application.with();

    @Test
    void namesEachCase() {
        Client.Reply reply = service.get(ROUTE + 3);
        assertThat(reply.header("ETag"))
                .isNotEqualTo(service.get(ROUTE + "3&format=txt").header("ETag"));
        assertThat(reply.ok().get("magicConstant").asInt()).isEqualTo(15);
        assertThat(reply.ok().findValuesAsString("fault"))
                .containsExactly("none", "rows", "columns", "diagonal", "antidiagonal", "repeats", "range");
        assertThat(reply.ok().at("/cases/1/square")).hasToString("[[8,9,6],[3,5,7],[4,1,2]]");
        assertThat(service.get(ROUTE + 2).problem(400)).contains("from 3 to 100");
        assertThat(service.get(ROUTE + 101).problem(400)).contains("from 3 to 100");
    }

    @Test
    void theBatchRouteReadsTheText() {
        IntStream.of(3, 4, 5, 6, 9, 16, 100).forEach(this::readBack);
    }

    @Test
    @Sweep
    void theBatchRouteReadsTheTextAtEveryOrder() {
        IntStream.rangeClosed(3, 100).forEach(this::readBack);
    }

    private void readBack(int n) {
        JsonNode cases = service.get(ROUTE + n).ok();
        JsonNode batch = service.post(
                        "/squares/verify/batch?numbers=normal",
                        service.get(ROUTE + n + "&format=txt").text())
                .ok();
        assertThat(batch.findValues("title")).as("order %d", n).isEqualTo(cases.findValues("fault"));
        assertThat(batch.findValues("square")).as("order %d", n).isEqualTo(cases.findValues("square"));
        assertThat(batch.get("passed").asInt()).isOne();
    }
}
