package org.magicsquares.web.square;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Client.Reply;
import org.magicsquares.Needs;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class SquareControllerTest {

    private final Client service = Application.with();

    @Test
    void answersAsTheContractShows() {
        assertThat(service.get("/squares?n=3&method=siamese").text())
                .isEqualTo(
                        "{\"n\":3,\"method\":\"siamese\",\"magicConstant\":15,\"properties\":[\"associative\"],\"square\":[[8,1,6],[3,5,7],[4,9,2]]}");
    }

    @Test
    @Tag(Needs.SHARED)
    void autoIsOctavesMagic() throws IOException {
        List<String[]> digests = Files.readAllLines(Needs.sharedData("octave-magic.tsv")).stream()
                .map(line -> line.split("\t"))
                .toList();
        assertThat(digests)
                .hasSize(135)
                .allSatisfy(entry -> assertThat(Hashing.sha256()
                                .hashBytes(service.get("/squares?format=csv&n=" + entry[0])
                                        .bytes()))
                        .hasToString(entry[1]));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n=3&format=txt&first=8                     | 15  8 13/10 12 14/11 16  9/
            n=3&format=CSV&first=9&increment=-1        | 2,9,4/7,5,3/6,1,8/
            n=3&format=csv&sum=-3                      | 2,-5,0/-3,-1,1/-2,3,-4/
            n=5&format=csv&rows=2-3&columns=5          | 16/22/
            n=3&format=csv&method=%20De%20la_Loub%C3%A8re | 8,1,6/3,5,7/4,9,2/
            n=3&format=csv&start=3,2&step=1,1&break=-1,0 | 4,9,2/3,5,7/8,1,6/
            n=1000000&format=csv&rows=1000000&columns=1-2 | 1000000,999999000002/
            """)
    void takesItsOptions(String query, String rows) {
        assertThat(service.get("/squares?" + query).text()).isEqualTo(rows.replace('/', '\n'));
    }

    @Test
    void aPickedSeedGivesTheSquareAgain() {
        Reply fresh = service.get("/squares?n=9&method=random");
        assertThat(fresh.header("ETag")).isNull();
        assertThat(fresh.header("Cache-Control")).isEqualTo("no-store");
        assertThat(fresh.json().get("seed").asLong()).isBetween(0L, (long) Integer.MAX_VALUE);
        assertThat(service.get("/squares?n=9&method=random&seed=" + fresh.header("Magic-Seed"))
                        .text())
                .isEqualTo(fresh.text());
        assertThat(service.get("/squares?n=9&method=random").text()).isNotEqualTo(fresh.text());
    }

    @ParameterizedTest
    @CsvSource({"4, 35", "4, -1", "6, 0", "100, 7"})
    void autoMeetsAnyTotalAndSaysHow(int n, long sum) {
        Reply made = service.get("/squares?n=" + n + "&sum=" + sum);
        JsonNode verdict = service.post("/squares/verify", made.bytes()).ok();
        assertThat(verdict.get("magic").asBoolean()).isTrue();
        assertThat(verdict.get("magicConstant").asLong())
                .isEqualTo(sum)
                .isEqualTo(made.json().get("magicConstant").asLong());
        assertThat(service.get("/squares?method=random&seed=0&n=" + n + "&sum=" + sum)
                        .text())
                .isEqualTo(made.text());
    }

    /** These digests are a promise to users. If one changes, the change is wrong, not the digest. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /squares?n=4&method=random&seed=1&format=csv    | 44258b82b006abfb
            /squares?n=301&method=random&seed=-5&format=csv | 9de3d72e48e17f5c
            /squares?n=10&sum=1&format=csv                  | 9c3b385a657700e7
            /squares?n=64&method=concentric&format=csv      | c9d88f669be1a80c
            /squares?n=63&method=concentric&format=csv      | 49011e6678ce02b5
            /squares?n=63&method=pandiagonal&format=csv     | 70d636b21110019e
            /squares?n=6&method=prime&format=csv | 4c390a61a084a191
            /squares?n=8&method=prime&format=csv | 39b958b61a8f1609
            /squares?n=40&method=prime&format=csv | f7d3b570bc3e65f9
            /squares?n=4&require=prime,pandiagonal&format=csv | 6c925843f611bdeb
            /squares?n=4&require=prime,compact&format=csv | c945c42cc489ff8f
            /squares?n=4&require=quadrants&sum=87&format=csv | da78864687967bce
            /squares?n=12&require=quadrants&sum=913&format=csv | dbd019d10007762b
            /squares?n=8&require=pandiagonal&sum=264&format=csv | 3786a9c093cb64e3
            /puzzles?n=4&difficulty=easy&count=9&seed=1     | 9003dc513c026c1a
            /puzzles?n=5&difficulty=medium&count=9&seed=1   | 6506ff75169b85ce
            /puzzles?n=7&difficulty=hard&count=9&seed=1     | c93761817290b8f5
            """)
    void aMethodOrSeedKeepsItsNumbers(String path, String digest) {
        Reply reply = service.get(path);
        String numbers = path.startsWith("/puzzles")
                ? reply.json()
                        .get("puzzles")
                        .valueStream()
                        .map(puzzle -> ((ObjectNode) puzzle)
                                .retain("square", "solution")
                                .toString())
                        .collect(Collectors.joining(",", "[", "]"))
                : reply.text();
        assertThat(Hashing.sha256().hashString(numbers, UTF_8).toString().substring(0, 16))
                .isEqualTo(digest);
    }

    @Test
    void listsTheMethodsThatServeAnOrder() {
        assertThat(service.get("/methods?n=6")
                        .ok()
                        .valueStream()
                        .map(method -> method.get("id").asString()))
                .containsExactly("auto", "hire", "strachey", "lux", "yinmagic", "concentric", "prime", "random");
        assertThat(service.get("/methods?n=2").ok()).isEmpty();
    }

    @Test
    void stepsCountRowsAndColumnsFromOne() {
        assertThat(service.get("/squares/steps?n=3").ok().get("steps").get(0))
                .hasToString(
                        "{\"rule\":\"start\",\"text\":\"Write 1 in the middle of the top row.\",\"cells\":[{\"row\":1,\"column\":2,\"value\":1}]}");
    }
}
