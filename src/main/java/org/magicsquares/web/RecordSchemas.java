package org.magicsquares.web;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/** Carries the response records' types into their schemas: what may be null, what is always there, and exact numbers. */
final class RecordSchemas {

    private static final List<Class<?>> RESPONSES = List.of(
            SquareResponse.class,
            SquareController.StepsResponse.class,
            SquareController.MethodResponse.class,
            VerdictResponse.class,
            SolveResponse.class,
            PuzzleController.SheetResponse.class,
            ProblemResponse.class);

    private RecordSchemas() {}

    /** It has no type, since it has two, and a generated client must take both. */
    static Schema<?> exactNumber(boolean nullable) {
        Schema<?> schema = new Schema<>()
                .description("An exact number: a JSON number of any length, or a string such as \"7/3\".");
        return nullable ? schema.nullable(true) : schema;
    }

    static void complete(OpenAPI api) {
        RESPONSES.forEach(type -> describe(type, api));
    }

    private static void describe(Class<?> record, OpenAPI api) {
        String name = record.getAnnotation(io.swagger.v3.oas.annotations.media.Schema.class)
                .name();
        Schema<?> schema =
                requireNonNull(api.getComponents().getSchemas().get(name.isEmpty() ? record.getSimpleName() : name));
        schema.setRequired(null);
        for (RecordComponent component : record.getRecordComponents()) {
            schema.addProperty(
                    component.getName(),
                    typed(
                            requireNonNull(schema.getProperties().get(component.getName())),
                            component.getAnnotatedType(),
                            api));
            if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                schema.addRequiredItem(component.getName());
            }
        }
    }

    private static Schema<?> typed(Schema<?> schema, AnnotatedType type, OpenAPI api) {
        boolean nullable = type.isAnnotationPresent(Nullable.class);
        if (type.getType() == BigFraction.class) {
            Schema<?> exact = exactNumber(nullable);
            return schema.getDescription() == null
                    ? exact
                    : exact.description(schema.getDescription() + " " + exact.getDescription());
        }
        if (type instanceof AnnotatedParameterizedType list) {
            schema.setItems(typed(schema.getItems(), list.getAnnotatedActualTypeArguments()[0], api));
        } else if (type.getType() instanceof Class<?> nested && nested.isRecord()) {
            describe(nested, api);
            return schema;
        } else if (type.getType() == BigInteger.class) {
            // As a plain integer, generators would make it 32 bits.
            schema.setFormat("int64");
        }
        return nullable ? schema.nullable(true) : schema;
    }
}
