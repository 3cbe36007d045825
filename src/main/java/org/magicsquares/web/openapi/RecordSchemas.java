package org.magicsquares.web.openapi;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Linear;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/**
 * Carries the response records' types into their schemas: what may be null, what is always there, and exact numbers.
 * swagger-core does not see JSpecify's annotations inside a list, and has no way to say "a number or a string".
 */
@Component
class RecordSchemas implements OpenApiCustomizer, ModelConverter {

    /** Static, because swagger-core keeps one chain of converters for all the applications in a JVM. */
    private static final Map<String, Class<?>> RECORDS = new ConcurrentHashMap<>();

    /** Only notes which record each schema comes from. */
    @Override
    public @Nullable Schema<?> resolve(
            io.swagger.v3.core.converter.AnnotatedType type,
            ModelConverterContext context,
            Iterator<ModelConverter> chain) {
        Schema<?> schema = chain.next().resolve(type, context, chain);
        Class<?> source = Json.mapper().constructType(type.getType()).getRawClass();
        if (schema != null && source.isRecord()) {
            String name = Objects.requireNonNullElseGet(schema.get$ref(), schema::getName);
            RECORDS.put(name.replace(Components.COMPONENTS_SCHEMAS_REF, ""), source);
        }
        return schema;
    }

    @Override
    public void customise(OpenAPI api) {
        RECORDS.forEach((name, record) -> {
            Schema<?> schema = requireNonNull(api.getComponents().getSchemas().get(name));
            schema.description(unwrapped(schema.getDescription())).required(null);
            for (RecordComponent component : record.getRecordComponents()) {
                if (component.getAccessor().isAnnotationPresent(JsonIgnore.class)) {
                    continue;
                }
                Schema<?> field = requireNonNull(schema.getProperties().get(component.getName()));
                field.description(unwrapped(field.getDescription()));
                JsonInclude included = component.getAccessor().getAnnotation(JsonInclude.class);
                boolean sentAsNull = component.getAnnotatedType().isAnnotationPresent(Nullable.class)
                        && (included == null || included.value() == JsonInclude.Include.ALWAYS);
                Schema<?> own = field.get$ref() != null && sentAsNull ? orNull(field) : field;
                schema.addProperty(component.getName(), typed(own, component.getAnnotatedType()));
                if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    schema.addRequiredItem(component.getName());
                }
            }
        });
    }

    /** In OpenAPI 3.0 null cannot be added to a reference, only offered beside it. Generators know this form. */
    private static Schema<?> orNull(Schema<?> reference) {
        return new Schema<>()
                .addAnyOfItem(new Schema<>().$ref(reference.get$ref()))
                .addAnyOfItem(new ObjectSchema().nullable(true)._enum(Collections.singletonList(null)))
                .description(reference.getDescription());
    }

    /** Javadoc without its line breaks. */
    static @Nullable String unwrapped(@Nullable String text) {
        return StringUtils.normalizeSpace(text);
    }

    /** The reference is wrapped, since in OpenAPI 3.0 a description beside one is ignored. */
    private static Schema<?> exactNumber(@Nullable String meaning, boolean mayBeNull) {
        Schema<?> reference = new Schema<>().$ref(mayBeNull ? "ExactNumberOrNull" : "ExactNumber");
        return meaning == null
                ? reference
                : new Schema<>().addAllOfItem(reference).description(meaning);
    }

    private static Schema<?> typed(Schema<?> found, AnnotatedType type) {
        Schema<?> schema = found;
        if (List.of(BigFraction.class, Linear.class, Object.class).contains(type.getType())) {
            schema = exactNumber(found.getDescription(), type.isAnnotationPresent(Nullable.class));
        } else if (schema.getAdditionalProperties() != null) {
            schema.setAdditionalProperties(exactNumber(null, false));
        } else if (type instanceof AnnotatedParameterizedType list) {
            schema.setItems(typed(schema.getItems(), list.getAnnotatedActualTypeArguments()[0]));
        } else if (type.getType() == BigInteger.class) {
            // As a plain integer, generators would make it 32 bits.
            schema.setFormat("int64");
        }
        return type.isAnnotationPresent(Nullable.class) && schema.getType() != null ? schema.nullable(true) : schema;
    }
}
