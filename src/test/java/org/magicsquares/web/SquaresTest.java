package org.magicsquares.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Client.Reply;
import org.magicsquares.Needs;
import tools.jackson.databind.JsonNode;

class SquaresTest {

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
            /squares?n=6&method=siamese           | 422 | The siamese method builds odd orders only. For order 6 use hire, strachey, lux, yinmagic or concentric.
            /squares?n=6&method=devil             | 422 | No pandiagonal square of 1 to 36 exists
            /squares?n=4&method=concentric        | 422 | No concentric square of order 4 exists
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text/csv                                            |             | text/csv
            text/csv                                            | &format=npy | application/x-npy
            text/html,application/xml;q=0.9,image/png,*/*;q=0.8 |             | application/json
            text/csv;q=0.5,image/svg+xml                        |             | image/svg+xml
            application/json, text/plain, */*                   |             | application/json
            application/json;q=0,*/*                            |             | text/csv
            """)
    void formatBeatsAccept(String accept, String format, String type) {
        assertThat(service.get("/squares?n=3" + Objects.toString(format, ""), "Accept", accept)
                        .header("Content-Type"))
                .isEqualTo(type);
    }

    @Test
    void theTagCoversEveryOptionAndNothingElse() {
        assertThat(Stream.of(
                                "",
                                "&method=knight",
                                "&rows=1",
                                "&rows=1-5",
                                "&columns=1",
                                "&first=2",
                                "&increment=2",
                                "&sum=66",
                                "&format=svg",
                                "&format=svg&path=true",
                                "&method=random&seed=1",
                                "&method=random&seed=2",
                                "&method=uniform-step",
                                "&step=2,1")
                        .map(option -> service.get("/squares?n=5" + option).header("ETag")))
                .doesNotHaveDuplicates()
                .allMatch(tag -> tag.startsWith("W/\""));
        assertThat(service.get("/squares?n=5&method=loubere&first=1").header("ETag"))
                .isEqualTo(service.get("/squares?n=5").header("ETag"));
    }

    @Test
    void headAndIfNoneMatchComputeNothing() {
        String path = "/squares?n=999&method=random&seed=77";
        double lookups = service.metric("cache_gets_total");
        Reply head = service.send("HEAD", path, HttpRequest.BodyPublishers.noBody());
        Reply unchanged = service.get(path, "If-None-Match", "\"other\", " + head.header("ETag"));
        assertThat(List.of(head.status(), unchanged.status())).containsExactly(200, 304);
        assertThat(unchanged.header("Vary")).isEqualTo("Accept");
        assertThat(unchanged.header("Cache-Control")).contains("max-age");
        assertThat(service.metric("cache_gets_total")).isEqualTo(lookups);
    }

    @Test
    void aRepeatedRequestIsACacheHit() {
        Reply first = service.get("/squares?n=7&first=77");
        double hits = service.metric("cache_gets_total.*result=\"hit\"");
        Reply second = service.get("/squares?n=7&first=77");
        assertThat(second.text()).isEqualTo(first.text());
        assertThat(second.response().headers().map().keySet())
                .isEqualTo(first.response().headers().map().keySet());
        assertThat(service.metric("cache_gets_total.*result=\"hit\"")).isEqualTo(hits + 1);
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
            /puzzles?n=4&difficulty=easy&count=9&seed=1     | 9003dc513c026c1a
            /puzzles?n=5&difficulty=medium&count=9&seed=1   | 6506ff75169b85ce
            /puzzles?n=7&difficulty=hard&count=9&seed=1     | c93761817290b8f5
            """)
    void aMethodOrSeedKeepsItsNumbers(String path, String digest) {
        Reply reply = service.get(path);
        String numbers =
                path.startsWith("/puzzles") ? reply.json().get("puzzles").toString() : reply.text();
        assertThat(Hashing.sha256().hashString(numbers, UTF_8).toString().substring(0, 16))
                .isEqualTo(digest);
    }

    @Test
    void listsTheMethodsThatServeAnOrder() {
        assertThat(service.get("/methods?n=6")
                        .ok()
                        .valueStream()
                        .map(method -> method.get("id").asString()))
                .containsExactly("auto", "hire", "strachey", "lux", "yinmagic", "concentric", "random");
        assertThat(service.get("/methods?n=2").ok()).isEmpty();
    }

    @Test
    void stepsCountRowsAndColumnsFromOne() {
        assertThat(service.get("/squares/steps?n=3").ok().get("steps").get(0))
                .hasToString(
                        "{\"rule\":\"start\",\"text\":\"Write 1 in the middle of the top row.\",\"cells\":[{\"row\":1,\"column\":2,\"value\":1}]}");
    }

    @Test
    void crossOriginAccessIsOffByDefault() {
        assertThat(service.get("/squares?n=3", "Origin", "https://school.example")
                        .header("Access-Control-Allow-Origin"))
                .isNull();
    }
}
