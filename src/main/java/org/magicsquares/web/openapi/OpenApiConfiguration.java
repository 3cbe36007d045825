package org.magicsquares.web.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.swagger.v3.core.util.Yaml;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.figure.Figures;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.BesideGrid;
import org.magicsquares.format.read.batch.Glob;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.figure.ListedNumbers;
import org.magicsquares.service.solve.SolveService.BlankMark;
import org.magicsquares.service.square.Span;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.service.upload.UploadedFiles;
import org.magicsquares.web.http.Accept;
import org.magicsquares.web.http.Answer;
import org.magicsquares.web.http.Offers;
import org.magicsquares.web.http.ParameterText.Cell;
import org.magicsquares.web.http.ParameterText.TopRow;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.customizers.ParameterCustomizer;
import org.springdoc.core.customizers.ServerBaseUrlCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.core.io.Resource;

/** Completes what springdoc finds in the controllers and in the Javadoc of their records. */
@Configuration(proxyBeanMethods = false)
class OpenApiConfiguration {
    /** A parameter is text in the address, whatever type the controller gets it as. */
    @Bean
    static ParameterCustomizer parametersAsText() {
        for (Class<?> type : List.of(
                BigFraction.class,
                Linear.class,
                Cell.class,
                Position.class,
                Span.class,
                Method.class,
                BesideGrid.class,
                Notation.class,
                BlankMark.class,
                Glob.class,
                ListedNumbers.class,
                TopRow.class)) {
            SpringDocUtils.getConfig().addSimpleTypesForParameterObject(type).replaceWithClass(type, String.class);
        }
        SpringDocUtils.getConfig()
                .addRequestWrapperToIgnore(Accept.class, Upload.class, UploadedFiles.class)
                .addResponseWrapperToIgnore(Answer.class);
        return (parameter, declared) -> {
            Class<?> type = declared.getParameterType();
            if (type.isEnum()) {
                return parameter.schema(choices(Words.ids(List.of((Enum<?>[]) type.getEnumConstants()))));
            }
            Schema<?> schema =
                    type == Set.class || type == BesideGrid.class ? new StringSchema() : parameter.getSchema();
            return parameter.schema(Boolean.TRUE.equals(parameter.getRequired()) ? schema : schema.nullable(true));
        };
    }

    /** Only the path, with any context path or forwarded prefix, so that the document names no host. */
    @Bean
    static ServerBaseUrlCustomizer pathOnly() {
        return (url, request) ->
                Objects.requireNonNullElse(Strings.emptyToNull(URI.create(url).getRawPath()), "/");
    }

    /** Adds openapi.yml, which has what no controller declares: errors, headers and raw bodies. */
    @Bean
    static OpenApiCustomizer additions(@Value("classpath:openapi.yml") Resource file) throws IOException {
        OpenAPI additions = Yaml.mapper()
                .convertValue(new org.yaml.snakeyaml.Yaml().load(file.getContentAsString(UTF_8)), OpenAPI.class);
        return api -> {
            api.info(additions.getInfo());
            additions.getComponents().getSchemas().forEach(api::schema);

            additions.getPaths().keySet().forEach(path -> add(route(additions, path), route(api, path)));
            choices(route(api, "/squares"), "method", Lists.transform(Method.ALL, Method::id));
            for (String action : List.of("verify", "solve", "puzzles")) {
                choices(route(api, "/figures/{id}/" + action), "id", Figures.ids());
            }
            List<String> withSteps =
                    Method.ALL.stream().filter(Method::hasSteps).map(Method::id).toList();
            choices(route(api, "/squares/steps"), "method", withSteps);
            List<String> constructions = Method.ALL.stream()
                    .filter(Method::isConstruction)
                    .map(Method::id)
                    .toList();
            for (String path : List.of("/squares/verify", "/squares/verify/batch")) {
                choices(route(api, path), "method", constructions);
            }
        };
    }

    /** Describes the formats that each route {@link Offers}. */
    @Bean
    static OperationCustomizer offeredFormats() {
        return (route, handler) -> {
            for (MethodParameter parameter : handler.getMethodParameters()) {
                Offers offers = parameter.getParameterAnnotation(Offers.class);
                if (offers != null) {
                    formats(route, offers.value().list());
                }
            }
            return route;
        };
    }

    private static void add(Operation additions, Operation route) {
        route.requestBody(additions.getRequestBody());
        additions
                .getResponses()
                .forEach((status, response) ->
                        route.getResponses().merge(status, response, (own, added) -> own.headers(added.getHeaders())));
        Optional.ofNullable(route.getParameters())
                .ifPresent(parameters ->
                        parameters.forEach(each -> each.description(RecordSchemas.unwrapped(each.getDescription()))));
    }

    /**
     * A typed client takes its result to be any one of the media types that an answer lists, so with a file among them it can
     * read no field. A route that writes JSON therefore lists JSON alone, and names its files in words.
     */
    private static void formats(Operation route, List<Format> formats) {
        ApiResponse answer = requireNonNull(route.getResponses().get("200"));
        Content content = answer.getContent();
        content.keySet().retainAll(Lists.transform(formats, Format::mediaType));
        List<String> files = formats.stream()
                .filter(each -> each != Format.JSON)
                .map(Format::mediaType)
                .toList();
        if (formats.contains(Format.JSON)) {
            answer.description(answer.getDescription() + " With format or Accept, it is a file instead: "
                    + Words.join(files, "or") + ".");
        } else {
            files.forEach(each -> content.putIfAbsent(each, new MediaType().schema(new BinarySchema())));
        }
        choices(route, "format", formats.stream().map(Format::id).toList());
    }

    private static Operation route(OpenAPI api, String path) {
        return requireNonNull(api.getPaths().get(path)).readOperations().get(0);
    }

    private static void choices(Operation route, String parameter, List<String> values) {
        route.getParameters().stream()
                .filter(each -> each.getName().equals(parameter))
                .forEach(each -> each.schema(choices(values)));
    }

    private static Schema<?> choices(List<String> values) {
        return new StringSchema()._enum(values);
    }
}
