package org.magicsquares.web.square;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.square.Square;

/** What a refusal calls the nearest is served, and nothing nearer is. The service itself is asked about each. */
class NearestTest {
    private static final Pattern NEAREST = Pattern.compile("The nearest (order|total) that is served is (.*)\\.$");

    private final Client service = Application.with();

    @Test
    void atTheSmallestOrders() {
        sweep(List.of(2, 3, 4, 5), List.of("pandiagonal", "associative", "bimagic"), List.of(-9, 0, 1, 53));
    }

    @Test
    @Sweep
    void atOrdersToNine() {
        sweep(
                List.of(2, 3, 4, 5, 6, 7, 8, 9),
                List.of("pandiagonal", "associative", "concentric", "quadrants", "bimagic"),
                List.of(0, 1, 2, 53, 100));
    }

    private void sweep(List<Integer> orders, List<String> properties, List<Integer> surpluses) {
        int claims = 0;
        for (int n : orders) {
            for (String required : properties) {
                claims += checkClaim(Map.of("n", (long) n), required);
                for (int surplus : surpluses) {
                    claims += checkClaim(Map.of("n", (long) n, "sum", Square.magicConstant(n) + surplus), required);
                }
            }
        }
        assertThat(claims).isGreaterThan(20);
    }

    /** Returns how many claims it checked. */
    private int checkClaim(Map<String, Long> query, String required) {
        Client.Reply reply = ask(query, required);
        Matcher claim = NEAREST.matcher(
                reply.status() == 200 ? "" : reply.json().get("detail").asString());
        if (!claim.find()) {
            return 0;
        }
        String parameter = claim.group(1).equals("order") ? "n" : "sum";
        long asked = query.get(parameter);
        for (String offered : claim.group(2).split(" or ")) {
            long nearest = Long.parseLong(offered);
            for (long value = nearest; value != asked; value += Long.signum(asked - nearest)) {
                Map<String, Long> other = new HashMap<>(query);
                other.put(parameter, value);
                assertThat(ask(other, required).status())
                        .as("%s for %s, %s: %s", other, query, required, claim.group())
                        .isEqualTo(value == nearest ? 200 : 422);
            }
        }
        return 1;
    }

    private Client.Reply ask(Map<String, Long> query, String required) {
        return service.get("/squares?require=" + required + "&"
                + Joiner.on('&').withKeyValueSeparator('=').join(query));
    }
}
