package org.magicsquares.web.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Client.Reply;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class OpenApiTest {

    private static final Path DOCUMENT = Path.of("docs", "openapi.json");

    private final Client service = Application.with();
    private final JsonNode api = service.get("/v3/api-docs").ok();

    @Test
    void theDocumentInTheRepositoryIsCurrent() throws IOException {
        if (Boolean.getBoolean("openapi.update")) {
            Files.writeString(
                    DOCUMENT,
                    Client.JSON
                                    .writer()
                                    .with(new DefaultPrettyPrinter()
                                            .withObjectIndenter(new DefaultIndenter("  ", "\n")))
                                    .writeValueAsString(api)
                            + "\n");
        }
        assertThat(Client.JSON.readTree(DOCUMENT).equals(api))
                .as("%s is current; if not, run mvn test -Dtest=OpenApiTest -Dopenapi.update", DOCUMENT)
                .isTrue();
    }

    @Test
    void everyParameterAndFieldIsDescribed() {
        Stream<JsonNode> parameters =
                api.get("paths").findValues("parameters").stream().flatMap(JsonNode::valueStream);
        Stream<JsonNode> fields = api.at("/components/schemas")
                .valueStream()
                .flatMap(schema -> Stream.concat(
                        Stream.of(schema), schema.path("properties").valueStream()));
        assertThat(Stream.concat(parameters, fields).toList())
                .hasSizeGreaterThan(100)
                .allMatch(node -> node.has("description") || node.has("$ref"));
    }

    @Test
    void nullableStandsOnlyBesideAType() {
        assertThat(nullables(api)).isNotEmpty().allMatch(schema -> schema.has("type"));
    }

    @Test
    void aTypedClientGetsOneTypeForAnAnswerAndOneForEachField() {
        List<JsonNode> answers = api.get("paths").findValues("200").stream()
                .map(answer -> answer.get("content"))
                .filter(content -> content.has("application/json"))
                .toList();
        assertThat(answers).hasSizeGreaterThan(9).allMatch(content -> content.size() == 1);
        List<JsonNode> fields = api.at("/components/schemas")
                .valueStream()
                .flatMap(schema -> schema.path("properties").valueStream())
                .flatMap(OpenApiTest::withItems)
                .toList();
        assertThat(fields)
                .hasSizeGreaterThan(100)
                .allMatch(field -> Stream.of("type", "$ref", "allOf", "anyOf").anyMatch(field::has));
    }

    private static Stream<JsonNode> withItems(JsonNode schema) {
        return Stream.concat(Stream.of(schema), schema.has("items") ? withItems(schema.get("items")) : Stream.empty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /squares?n=5                           |
            /squares?n=5&method=random&rows=2      |
            /squares?n=2                           |
            /squares/steps?n=6                     |
            /cubes?n=3                             |
            /cubes?n=2                             |
            /cubes/verify                          | [[["1/3"]]]
            /cubes/verify                          | [[[1,2],[3,4]], [[5,6],[7,8]]]
            /methods                               |
            /puzzles?n=4&count=2                   |
            /squares/verify                        | 8 1 6; 3 5 7; 4 9 2
            /squares/verify                        | 8 1 6; 3 5 7; 4 9 8
            /squares/verify                        | 1/3 2; 3 0.5
            /squares/verify                        | what
            /squares/verify                        | a+b a-b-c a+c; a-b+c a a+b-c; a-c a+b+c a-b
            /squares/verify?method=siamese         | 8 1 6; 3 5 7; 4 9 2
            /squares/verify?method=siamese         | 8 1 6; 3 5 7; 4 9 9
            /squares/verify/batch                  | [[[8,1,6],[3,5,7],[4,9,2]], [[1,2],[3,4]], [[1,2]]]
            /squares/solve?sum=1                   | 1/3 5/8 ?; ? ? ?; ? ? ?
            /squares/solve?sum=18                  | ? ? 5; ? 8 ?; ? ? 9
            """)
    void realAnswersFitTheSchema(String path, String body) {
        Reply reply = body == null ? service.get(path) : service.post(path, body);
        // The document lets fields be added later; here, one that it does not describe is a fault.
        api.at("/components/schemas").forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
        // Validators of OpenAPI are lax about null, so this is plain JSON Schema, with nullable as 3.0.3 defines it.
        for (JsonNode nullable : nullables(api).filter(each -> each.has("type")).toList()) {
            JsonNode type = nullable.get("type");
            ((ObjectNode) nullable).putArray("type").add(type).add("null");
        }
        String pointer = Stream.of(
                        "paths",
                        path.split("\\?")[0],
                        body == null ? "get" : "post",
                        "responses",
                        String.valueOf(reply.status()),
                        "content",
                        reply.header("Content-Type"),
                        "schema")
                .map(token -> "/" + token.replace("/", "~1"))
                .collect(Collectors.joining());
        ObjectNode schema = (ObjectNode) api.at(pointer).deepCopy();
        schema.set("components", api.get("components"));
        assertThat(SchemaRegistry.withDialect(Dialects.getDraft4())
                        .getSchema(SchemaLocation.of("urn:answer"), schema)
                        .validate(reply.text(), InputFormat.JSON))
                .isEmpty();
    }

    private static Stream<JsonNode> nullables(JsonNode node) {
        return Stream.concat(
                Stream.of(node).filter(each -> each.has("nullable")),
                node.valueStream().flatMap(OpenApiTest::nullables));
    }
}
