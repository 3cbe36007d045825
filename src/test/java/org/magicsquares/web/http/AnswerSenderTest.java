package org.magicsquares.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Client.Reply;
import org.springframework.core.io.DefaultResourceLoader;
import org.springframework.core.io.Resource;
import org.springframework.core.io.ResourceLoader;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

@Isolated("It counts the look-ups in the shared instance's cache")
class AnswerSenderTest {
    private final Client service = Application.with();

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
    void aTypeThatIsRefusedIsNoSignOfABrowser() {
        assertThat(Application.with()
                        .get("/squares?n=3", "Accept", "text/csv, text/html;q=0")
                        .header("Content-Type"))
                .startsWith("text/csv");
    }

    @Test
    void renderedTextNamesItsCharset() {
        assertThat(Application.with()
                        .post("/squares/render?format=csv", "α,1,2;3,4,5;6,7,8")
                        .header("Content-Type"))
                .isEqualTo("text/csv;charset=UTF-8");
    }

    @Test
    void anOriginThatIsNotAllowedGetsAProblem() {
        Client open = Application.with("--magic.allowed-origins=https://school.example");
        assertThat(open.get("/squares?n=3", "Origin", "https://other.example").problem(403))
                .contains("allowed-origins");
    }

    @Test
    void everyAcceptLineCountsAndACharsetInOneIsHarmless() {
        assertThat(service.get("/squares?n=3", "Accept", "application/xml", "Accept", "text/csv")
                        .header("Content-Type"))
                .isEqualTo("text/csv");
        assertThat(service.post(
                                "/squares/solve?sum=18",
                                "? ? 5; ? 8 ?; ? ? 9",
                                "Accept",
                                "application/json;charset=ISO-8859-1")
                        .ok()
                        .get("reason")
                        .asString())
                .contains("3×3");
    }

    @Test
    void aTagChangesWithTheCode() throws IOException {
        ResourceLoader otherCode = new PathMatchingResourcePatternResolver() {
            @Override
            public Resource[] getResources(String pattern) throws IOException {
                Resource[] classes = super.getResources(pattern);
                return Arrays.copyOf(classes, Math.max(0, classes.length - 1));
            }
        };
        assertThat(new EntityTags(new DefaultResourceLoader()).of("key"))
                .isEqualTo(new EntityTags(new DefaultResourceLoader()).of("key"))
                .isNotEqualTo(new EntityTags(otherCode).of("key"));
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
    void headAndIfNoneMatchComputeNothingForASureResult() {
        String path = "/squares?n=999&method=random&seed=77";
        double lookups = service.metric("cache_gets_total");
        Reply head = service.send("HEAD", path, HttpRequest.BodyPublishers.noBody());
        Reply unchanged = service.get(path, "If-None-Match", "\"other\", " + head.header("ETag"));
        assertThat(List.of(head.status(), unchanged.status())).containsExactly(200, 304);
        assertThat(unchanged.header("Vary")).isEqualTo("Accept");
        assertThat(unchanged.header("Cache-Control")).contains("max-age");
        assertThat(service.metric("cache_gets_total")).isEqualTo(lookups);
    }

    /** Each of these is refused only while it is being made. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "/squares?n=4&require=pandiagonal&sum=35",
                "/squares?n=5&require=associative&sum=66&format=pdf",
                "/puzzles?n=3&seed=1&numbers=whole&sum=16",
                "/puzzles?n=3&seed=1&numbers=whole&sum=16&format=pdf"
            })
    void aLateRefusalIsTheSameForHeadAndForAnyTag(String path) {
        for (Reply reply : List.of(service.get(path), head(path), service.get(path, "If-None-Match", "*"))) {
            assertThat(reply.status()).isEqualTo(422);
            assertThat(reply.header("ETag")).isNull();
            assertThat(reply.header("Cache-Control")).isEqualTo("no-store");
        }
    }

    @Test
    void headHasTheStatusAndTheTagOfGet() {
        List<String> routes = List.of(
                "/squares?",
                "/squares?method=prime&",
                "/squares?method=random&seed=1&",
                "/squares?require=pandiagonal&",
                "/squares?require=associative&sum=35&",
                "/squares?step=1,1&break=1,1&",
                "/squares/steps?",
                "/squares/near-misses?",
                "/methods?",
                "/puzzles?seed=1&",
                "/puzzles?seed=1&difficulty=hard&");
        List<String> options = List.of("", "&format=tex", "&format=pdf&title=%E2%9D%A4", "&first=9223372036854775807");
        for (List<String> parts : Lists.cartesianProduct(routes, List.of("n=2", "n=3", "n=4", "n=5"), options)) {
            String path = String.join("", parts);
            Reply head = head(path);
            Reply anyTag = service.get(path, "If-None-Match", "*");
            Reply get = service.get(path);
            assertThat(head.status()).as(path).isEqualTo(get.status());
            assertThat(head.header("ETag")).as(path).isEqualTo(get.header("ETag"));
            assertThat(anyTag.status()).as(path).isEqualTo(get.status() == 200 ? 304 : get.status());
        }
    }

    @Test
    void theTagOfASearchIsAnsweredWithNoSearch() {
        String path = "/puzzles?n=3&seed=78";
        String tag = head(path).header("ETag");
        double lookups = service.metric("cache_gets_total");
        assertThat(service.get(path, "If-None-Match", tag).status()).isEqualTo(304);
        assertThat(service.metric("cache_gets_total")).isEqualTo(lookups);
    }

    private Reply head(String path) {
        return service.send("HEAD", path, HttpRequest.BodyPublishers.noBody());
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
    void crossOriginAccessIsOffByDefault() {
        assertThat(service.get("/squares?n=3", "Origin", "https://school.example")
                        .header("Access-Control-Allow-Origin"))
                .isNull();
    }
}
