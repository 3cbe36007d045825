package org.magicsquares;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.capacity.MagicProperties;
import tools.jackson.databind.JsonNode;

/** Fails if anything that has been released goes. At a release, target/surface.txt replaces released.txt. */
class CompatibilityTest {
    private final Client service = Application.with();
    private final SortedSet<String> surface = new TreeSet<>();

    @Test
    void everythingThatWasReleasedIsStillThere() throws IOException {
        addHttp();
        Stream.of(MagicProperties.class.getRecordComponents())
                .forEach(setting -> surface.add("setting " + setting.getName()));
        Stream.of(Refusal.Kind.values()).forEach(kind -> surface.add("error " + Words.id(kind)));
        new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("org.magicsquares.algorithm")
                        .stream()
                        .filter(type -> !type.getPackageName().matches(".*\\.(solve\\..*|compare)"))
                        .forEach(type -> addJava(type.reflect()));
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
                        .findFirst()
                        .orElse("exact");
    }

    private void addJava(Class<?> type) {
        for (Class<?> outer = type; outer != null; outer = outer.getEnclosingClass()) {
            if (!Modifier.isPublic(outer.getModifiers())) {
                return;
            }
        }
        String name = "java " + type.getName().replace("org.magicsquares.algorithm.", "") + " ";
        Stream.of(type.getFields()).forEach(field -> surface.add(name + field.getName()));
        Stream.of(type.getConstructors()).forEach(each -> surface.add(name + "new" + names(each.getParameterTypes())));
        Stream.of(type.getMethods())
                .filter(each -> each.getDeclaringClass().getName().startsWith("org.")
                        && !each.getName().matches("equals|hashCode|toString|values|valueOf"))
                .forEach(each -> surface.add(name + each.getName() + names(each.getParameterTypes()) + " "
                        + each.getReturnType().getSimpleName()));
    }

    private static String names(Class<?>[] types) {
        return Stream.of(types).map(Class::getSimpleName).collect(Collectors.joining(",", "(", ")"));
    }
}
