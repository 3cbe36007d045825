package org.magicsquares;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.web.problem.ApiException;
import org.springframework.http.HttpStatus;
import org.springframework.util.ClassUtils;
import tools.jackson.databind.JsonNode;

/** Fails if anything that has been released goes. At a release, target/surface.txt replaces released.txt. */
class CompatibilityTest {
    private static final String LIBRARY = "org.magicsquares.algorithm.";
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");

    private final Client service = Application.with();
    private final SortedSet<String> surface = new TreeSet<>();

    @Test
    void everythingThatWasReleasedIsStillThere() throws IOException {
        addHttp();
        Stream.of(MagicProperties.class.getRecordComponents())
                .forEach(setting -> surface.add("setting " + setting.getName()));
        Stream.of(Refusal.Kind.values()).forEach(kind -> surface.add("error " + Words.id(kind)));
        Stream.of(
                        ApiException.tooSlow(),
                        ApiException.of(HttpStatus.NOT_ACCEPTABLE, ""),
                        ApiException.of(HttpStatus.UNSUPPORTED_MEDIA_TYPE, ""))
                .forEach(error ->
                        surface.add(String.valueOf(error.getBody().getType()).replace("urn:magic-squares:", "error ")));
        addJava();
        Files.write(Path.of("target", "surface.txt"), surface);
        assertThat(Files.readAllLines(Path.of("src", "test", "resources", "released.txt")))
                .hasSizeGreaterThan(400)
                .filteredOn(line -> !surface.contains(line))
                .isEmpty();
    }

    private void addHttp() {
        JsonNode api = service.get("/v3/api-docs").ok();
        api.get("paths")
                .forEachEntry((path, route) -> route.forEachEntry((verb, operation) -> {
                    surface.add("route " + verb + " " + path + " "
                            + operation.get("operationId").asString());
                    operation
                            .path("parameters")
                            .forEach(each -> addField(
                                    "parameter " + path + "?" + each.get("name").asString(), each.get("schema")));
                }));
        api.at("/components/schemas")
                .forEachEntry((name, schema) -> schema.path("properties")
                        .forEachEntry((field, type) -> addField("field " + name + "." + field, type)));
        service.get("/actuator/prometheus")
                .text()
                .lines()
                .filter(line -> line.matches("# TYPE (magic|cache)_.*"))
                .forEach(line -> surface.add(line.replace("# TYPE", "metric")));
    }

    private void addField(String name, JsonNode schema) {
        surface.add(name + " " + typeOf(schema));
        schema.path("enum").forEach(value -> surface.add(name + "=" + value.asString()));
    }

    private static String typeOf(JsonNode schema) {
        return schema.has("items")
                ? typeOf(schema.get("items")) + "[]"
                : Stream.of("format", "type", "$ref")
                        .filter(schema::has)
                        .map(key -> schema.get(key).asString())
                        .filter(type -> !type.contains("ExactNumber"))
                        .findFirst()
                        .orElse("exact");
    }

    /** The members that the manual's table names, less the overloads that take an internal type. */
    private void addJava() throws IOException {
        Map<Class<?>, List<String>> api = documentedMembers();
        Predicate<Class<?>> isUsable =
                type -> api.containsKey(type) || !type.getName().startsWith(LIBRARY);
        api.forEach((type, members) -> {
            String name = "java " + type.getName().replace(LIBRARY, "") + " ";
            List<Field> fields = Stream.of(type.getFields())
                    .filter(each -> each.isEnumConstant() || members.contains(each.getName()))
                    .toList();
            List<Method> methods = Stream.of(type.getMethods())
                    .filter(each -> members.contains(each.getName())
                            && Stream.of(each.getParameterTypes()).allMatch(isUsable))
                    .toList();
            assertThat(Stream.concat(fields.stream(), methods.stream()).map(Member::getName))
                    .as(name)
                    .containsAll(members);
            assertThat(methods).as(name).allMatch(each -> isUsable.test(each.getReturnType()));
            fields.forEach(each -> surface.add(name + each.getName()));
            methods.forEach(each -> surface.add(name + each.getName() + names(each.getParameterTypes()) + " "
                    + each.getReturnType().getSimpleName()));
        });
    }

    private static Map<Class<?>, List<String>> documentedMembers() throws IOException {
        Map<Class<?>, List<String>> api = new HashMap<>();
        StringUtils.substringAfter(Files.readString(Path.of("docs", "java.md")), "## The API")
                .lines()
                .filter(line -> line.startsWith("| `"))
                .map(line ->
                        CODE.matcher(line).results().map(each -> each.group(1)).toList())
                .forEach(row ->
                        api.put(ClassUtils.resolveClassName(LIBRARY + row.get(0), null), row.subList(1, row.size())));
        return api;
    }

    private static String names(Class<?>[] types) {
        return Stream.of(types).map(Class::getSimpleName).collect(Collectors.joining(",", "(", ")"));
    }
}
