package org.magicsquares.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Sets;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.magicsquares.Application;
import org.magicsquares.Client;

/** Every route reports its work. bench/trial_costly.py times the costliest requests of all. */
class CostlyRequestsTest {
    /** For each route, a request that is short to send and costly to answer: the query, and then any body. */
    private static final Multimap<String, List<String>> COSTLY = ImmutableMultimap.<String, List<String>>builder()
            .put("/squares", List.of("n=300&method=random&rows=1"))
            .put("/squares", List.of("n=5&format=pdf&title=Costly"))
            .put("/puzzles/book", List.of("", "{\"sections\": [{\"count\": 50}]}"))
            .put("/squares/steps", List.of("n=100"))
            .put("/squares/birthday", List.of("top=999,999,999,999"))
            .put("/puzzles", List.of("n=5&numbers=whole&count=12&max=60&seed=1"))
            .put(
                    "/squares/verify",
                    List.of(
                            "",
                            "2305843009213693951 ".repeat(8)
                                    + BigInteger.TWO.pow(1279).subtract(BigInteger.ONE)))
            .put("/squares/verify/batch", List.of("", "1e999 ".repeat(400)))
            .put("/squares/verify", List.of("operation=product", ("7^29 ".repeat(40) + "\n").repeat(40)))
            .put("/squares/verify/batch", List.of("operation=product", "7^390 7^390 7^390\n".repeat(60)))
            .put("/figures/{id}/verify", List.of("", "[" + "1e999, ".repeat(18) + "1]"))
            .put("/figures/{id}/solve", List.of("", ""))
            .put("/figures/{id}/puzzles", List.of("count=60&clues=2"))
            .put("/cubes", List.of("n=60"))
            .put("/cubes/verify", List.of("", ("1e999 ".repeat(7) + "\n").repeat(49)))
            .put("/squares/near-misses", List.of("n=60"))
            .put("/squares/solve", List.of("", "a+b " + "? ".repeat(99)))
            .put("/squares/render", List.of("format=txt", "1e999 " + "1 ".repeat(1599)))
            .build();

    private static final Set<String> ALWAYS_LIGHT = Set.of("/methods", "/figures");

    /** Its own instance, whose cache keeps nothing: an answer that another test had left there would cost no work. */
    private final Client service = Application.with("--magic.cache-size=1B");

    @Test
    void everyRouteHasACostlyRequestHere() {
        assertThat(service.get("/v3/api-docs").ok().get("paths").propertyNames())
                .containsExactlyInAnyOrderElementsOf(Sets.union(COSTLY.keySet(), ALWAYS_LIGHT));
    }

    @Test
    void everyRouteRefusesAParameterThatItWouldIgnore() {
        service.get("/v3/api-docs").ok().get("paths").forEachEntry((path, methods) -> {
            String address = path.replace("{id}", "v-5") + "?bogus=1";
            Client.Reply reply = methods.has("get") ? service.get(address) : service.post(address, "[1]");
            assertThat(reply.problem(400)).as(path).contains("'bogus'");
        });
    }

    static Stream<Map.Entry<String, List<String>>> requests() {
        return COSTLY.entries().stream();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("requests")
    void aCostlyRequestTakesASlot(Map.Entry<String, List<String>> request) {
        double before = service.metric("magic_slots_taken");
        List<String> parts = request.getValue();
        String address = request.getKey().replace("{id}", "hexagon-19") + "?" + parts.get(0);
        Client.Reply reply = parts.size() == 1 ? service.get(address) : service.post(address, parts.get(1));
        assertThat(reply.status()).as(address).isIn(200, 422);
        assertThat(service.metric("magic_slots_taken")).as(address).isGreaterThan(before);
    }

    @Test
    void aSmallRequestTakesNone() {
        double before = service.metric("magic_slots_taken");
        service.get("/squares?n=31&first=77").ok();
        service.get("/squares/birthday?date=1990-05-17").ok();
        service.post("/squares/verify", "8 1 6; 3 5 7; 4 9 2").ok();
        service.post("/cubes/verify", service.get("/cubes?n=4").bytes()).ok();
        service.post("/squares/solve", "8 1 ?; ? 5 ?; ? ? ?").ok();
        assertThat(service.metric("magic_slots_taken")).isEqualTo(before);
    }
}
