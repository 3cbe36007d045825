package org.magicsquares.web.square;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Verifier;
import tools.jackson.databind.JsonNode;

/** {@code GET /squares?require=}. MethodChooserTest holds the decision itself to the literature. */
class RequireTest {
    private final Client service = Application.with();

    private String ending(int n, Set<Property> wanted) {
        Client.Reply reply = service.get("/squares?n=" + n + "&require=" + String.join(",", Words.ids(wanted)));
        if (reply.status() != 200) {
            return reply.json().get("type").asString().replace("urn:magic-squares:", "");
        }
        confirmed(reply.json(), wanted);
        return "square";
    }

    private static Grid confirmed(JsonNode answer, Set<Property> wanted) {
        Grid square = Grids.of(answer.get("square"));
        assertThat(Verifier.confirms(
                        square, Grids.number(answer.get("magicConstant").asString()), wanted))
                .as("%s", answer)
                .isTrue();
        assertThat(Set.copyOf(square.clues())).hasSize(square.size());
        assertThat(answer.get("properties").valueStream().map(JsonNode::asString))
                .containsAll(Words.ids(wanted));
        return square;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n=5&require=associative                 | siamese
            n=8&require=quadrants                   | spring-blocks
            n=12&require=Pandiagonal,ASSOCIATIVE    | ultramagic
            n=8&require=compact,associative         | ultramagic
            n=16&require=franklin,quadrants         | franklin
            n=72&require=bimagic&first=0            | bimagic
            n=12&require=trimagic                   | trimagic
            n=96&require=bimagic                    | bimagic
            n=7&require=prime                       | prime
            n=4&require=quadrants&sum=87            | search
            n=8&require=pandiagonal&method=franklin | franklin
            n=7&require=pandiagonal,concentric      | search
            n=16&require=bimagic,quadrants          | bimagic
            n=16&require=quadrants&method=bimagic   | bimagic
            """)
    void itSaysWhichMethodRan(String query, String method) {
        assertThat(service.get("/squares?" + query).ok().get("method").asString())
                .isEqualTo(method);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n=12&require=franklin                   | no-such-square    | is served is 8 or 16
            n=10&require=bimagic                    | no-known-method   | exists, but is not made here. The nearest order that is served is 9 or 12
            n=26&require=bimagic                    | no-known-method   | No method here makes
            n=41&require=prime                      | no-known-method   | is served is 40
            n=5&require=prime,pandiagonal           | no-known-method   | is served is 4.
            n=13&require=trimagic                   | no-known-method   | is served is 12 or 144
            n=5&require=antimagic                   | no-such-square    | can be checked here, but not made
            n=5&require=multiplicative              | no-known-method   | can be checked here, but not made
            n=44&require=compact&sum=42615          | no-known-method   | total that is served is 42614 or 42658
            n=5&require=pandiagonal&method=siamese  | no-known-method   | auto, pandiagonal or ultramagic
            n=6&require=pandiagonal                 | no-such-square    | is served is 5 or 7
            n=4&require=pandiagonal&sum=87          | no-such-square    | multiple of 2, and 87 is not. The nearest total that is served is 86 or 88
            n=8&require=franklin,most-perfect       | no-such-square    | to be equal, but the numbers must differ
            n=20&require=franklin                   | no-such-square    | needs both diagonals
            n=4&method=franklin                     | no-such-square    | equal cells
            n=12&method=franklin                    | no-such-square    | not whole
            n=13&method=trimagic                    | unsupported-order | 12, 144
            n=41&method=prime                       | unsupported-order | order 40
            n=3&method=prime&sum=100                | invalid-parameter | Drop first, increment and sum
            n=3&require=prime&first=3               | invalid-parameter | Drop first, increment and sum
            n=3&require=nice                        | invalid-parameter | quadrants
            """)
    void aRefusalSaysWhatWouldWork(String query, String type, String detail) {
        JsonNode problem = service.get("/squares?" + query).json();
        assertThat(problem.get("type").asString()).endsWith(type);
        assertThat(problem.get("detail").asString()).contains(detail);
    }

    @Test
    void theManualsTableIsWhatTheServiceAnswers() throws IOException {
        List<String[]> table = Files.readAllLines(Path.of("docs", "methods.md")).stream()
                .dropWhile(line -> !line.startsWith("| `require`"))
                .takeWhile(line -> !line.isEmpty())
                .map(line -> line.replaceAll("[` ]", "").split("\\|"))
                .toList();
        Map<String, String> endings = Map.of("made", "square", "none", "no-such-square", "?", "no-known-method");
        assertThat(table).hasSize(2 + Property.values().length);
        for (String[] row : table.subList(2, table.size())) {
            Set<Property> wanted = Sets.filter(
                    EnumSet.allOf(Property.class), each -> Words.id(each).equals(row[1]));
            IntStream.range(2, row.length - 1)
                    .forEach(k -> assertThat(ending(Integer.parseInt(table.get(0)[k]), wanted))
                            .isEqualTo(endings.get(row[k])));
        }
    }

    @Test
    void aMagicianGetsEveryTotalInEveryQuarter() {
        LongStream.concat(
                        LongStream.rangeClosed(34, 300),
                        LongStream.of(999, 40_001, 1_000_003, 987_654_321_987L, Long.MAX_VALUE))
                .forEach(total -> {
                    JsonNode answer = service.get("/squares?n=4&require=quadrants&sum=" + total)
                            .ok();
                    assertThat(answer.get("magicConstant").asLong()).isEqualTo(total);
                    assertThat(confirmed(answer, Set.of(Property.QUADRANTS)).clues())
                            .allMatch(cell -> cell.signum() > 0);
                });
    }

    @ParameterizedTest
    @CsvSource({"4, QUADRANTS, 33", "4, QUADRANTS, -1001", "4, PANDIAGONAL, 32", "5, PANDIAGONAL, 61"})
    void aTotalTooSmallForPositiveNumbersGetsThoseOfTheSquareWithNoProperty(int n, Property property, long total) {
        String plain = "/squares?n=" + n + "&sum=" + total;
        assertThat(confirmed(
                                service.get(plain + "&require=" + Words.id(property))
                                        .ok(),
                                Set.of(property))
                        .clues())
                .containsExactlyInAnyOrderElementsOf(
                        confirmed(service.get(plain).ok(), Set.of()).clues());
    }

    @ParameterizedTest
    @CsvSource({
        "4, QUADRANTS, 33",
        "4, QUADRANTS, -1000000000000001",
        "4, PANDIAGONAL, 36",
        "5, PANDIAGONAL, 101",
        "6, ASSOCIATIVE, 120"
    })
    void aTotalThatNoShiftReachesIsSearchedFor(int n, Property property, long total) {
        JsonNode answer = service.get("/squares?n=" + n + "&require=" + Words.id(property) + "&sum=" + total)
                .ok();
        assertThat(answer.get("magicConstant").asLong()).isEqualTo(total);
        confirmed(answer, Set.of(property));
    }
}
