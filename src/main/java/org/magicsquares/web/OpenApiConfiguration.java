package org.magicsquares.web;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.ArraySchema;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.servers.Server;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.write.Format;
import org.magicsquares.format.write.PdfWriter;
import org.magicsquares.service.Method;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.json.JsonMapper;

/** The parts of the OpenAPI document that come from the catalogue and the enums, or that every route shares. */
@Configuration(proxyBeanMethods = false)
class OpenApiConfiguration {

    private static final Map<String, String> ERRORS = Map.of(
            "400", "A parameter is missing, unknown, malformed or out of range, or the body cannot be read as a grid.",
            "406", "The route cannot write any type that Accept asks for.",
            "408", "The body stalled or came too slowly.",
            "413", "The body is past a limit.",
            "415", "The body is of a type that cannot hold a grid.",
            "422", "Well formed, but not to be had: the detail says what to ask for instead.",
            "503", "Every slot for this kind of heavy work is taken.");

    @Bean
    static OpenAPI openApi() {
        return new OpenAPI()
                .servers(List.of(new Server().url("/")))
                .info(
                        new Info()
                                .title("Magic Squares")
                                .version("1")
                                .description(
                                        "Makes, explains, checks and solves magic squares. Rows and columns count from 1. Names ignore case and accents. Every error is application/problem+json."));
    }

    @Bean
    static OpenApiCustomizer sharedParts() {
        // Keeps the library's class out of the document; RecordSchemas replaces each use.
        SpringDocUtils.getConfig().replaceWithClass(BigFraction.class, String.class);
        return api -> {
            ModelConverters.getInstance().read(ProblemResponse.class).forEach(api::schema);
            RecordSchemas.complete(api);
            Operation squares = route(api, "/squares");
            Operation steps = route(api, "/squares/steps");
            Operation methods = route(api, "/methods");
            Operation puzzles = route(api, "/puzzles");
            Operation verify = route(api, "/squares/verify");
            Operation solve = route(api, "/squares/solve");

            choices(squares, "method", Method.ALL.stream().map(Method::id).toList());
            choices(
                    steps,
                    "method",
                    Method.ALL.stream().filter(Method::hasSteps).map(Method::id).toList());
            choices(squares, "format", Words.ids(List.of(Format.values())));
            choices(puzzles, "format", Words.ids(List.of(PuzzleController.SheetFormat.values())));
            choices(puzzles, "difficulty", Words.ids(List.of(Difficulty.values())));
            choices(puzzles, "paper", Words.ids(List.of(PdfWriter.PaperSize.values())));
            for (Format format : Format.values()) {
                success(squares)
                        .getContent()
                        .putIfAbsent(format.mediaType(), new MediaType().schema(new BinarySchema()));
            }
            verify.requestBody(grid("[[8,1,6],[3,5,7],[4,9,2]]", "8 1 6\n3 5 7\n4 9 2"));
            solve.requestBody(grid("[[8,1,null],[null,null,null],[null,null,null]]", "8 1 ?\n? ? ?\n? ? ?"));
            api.schema(
                    "Grid",
                    new ObjectSchema()
                            .description("A grid. The array of rows alone is taken too, and other fields are ignored.")
                            // openapi-generator imports a schema that only forms use, but omits its class.
                            .not(new Schema<>().$ref("GridFile"))
                            .addRequiredItem("square")
                            .addProperty(
                                    "square",
                                    new ArraySchema()
                                            .description("The rows.")
                                            .items(new ArraySchema().items(RecordSchemas.exactNumber(true)))));

            api.schema(
                    "GridFile",
                    new ObjectSchema()
                            .description("A grid as an uploaded file.")
                            .addRequiredItem("file")
                            .addProperty("file", new BinarySchema().description("The file that holds the grid.")));

            errors(methods, "400", "406");
            Stream.of(squares, steps, puzzles).forEach(route -> errors(route, "400", "406", "422", "503"));
            Stream.of(verify, solve).forEach(route -> errors(route, "400", "406", "408", "413", "415", "422", "503"));
            Stream.of(squares, steps, methods, puzzles).forEach(route -> {
                route.getResponses()
                        .addApiResponse(
                                "304", new ApiResponse().description("If-None-Match names this answer's ETag."));
                success(route)
                        .addHeaderObject(
                                HttpHeaders.ETAG,
                                header(
                                        "A weak tag, alike on every instance. Absent when the service picked the seed."));
            });
            Stream.of(squares, puzzles)
                    .forEach(route -> success(route)
                            .addHeaderObject(Answers.SEED_HEADER, header("The seed, if the answer rests on one.")));
        };
    }

    private static Operation route(OpenAPI api, String path) {
        return requireNonNull(api.getPaths().get(path)).readOperations().get(0);
    }

    private static ApiResponse success(Operation route) {
        return requireNonNull(route.getResponses().get("200"));
    }

    private static void choices(Operation route, String parameter, List<String> values) {
        route.getParameters().stream()
                .filter(each -> each.getName().equals(parameter))
                .forEach(each -> each.schema(new StringSchema()._enum(values)));
    }

    private static RequestBody grid(String rows, String text) {
        Object example = JsonMapper.shared().readValue("{\"square\":" + rows + "}", Map.class);
        return new RequestBody()
                .required(true)
                .description(
                        "The grid: JSON, text as people type, paste or print it, npy or xlsx. Its content decides how it is read.")
                .content(new Content()
                        .addMediaType(
                                "application/json",
                                new MediaType()
                                        .schema(new Schema<>().$ref("Grid"))
                                        .example(example))
                        .addMediaType(
                                "text/plain",
                                new MediaType().schema(new StringSchema()).example(text))
                        .addMediaType("application/octet-stream", new MediaType().schema(new BinarySchema()))
                        .addMediaType("multipart/form-data", new MediaType().schema(new Schema<>().$ref("GridFile"))));
    }

    private static void errors(Operation route, String... statuses) {
        for (String status : statuses) {
            ApiResponse error = new ApiResponse()
                    .description(ERRORS.get(status))
                    .content(new Content()
                            .addMediaType(
                                    "application/problem+json",
                                    new MediaType().schema(new Schema<>().$ref("Problem"))));
            route.getResponses()
                    .addApiResponse(
                            status,
                            status.equals("503")
                                    ? error.addHeaderObject(HttpHeaders.RETRY_AFTER, header("Seconds to wait."))
                                    : error);
        }
    }

    private static Header header(String description) {
        return new Header().description(description).schema(new StringSchema());
    }
}
