package org.magicsquares.web.http;

import java.io.OutputStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * A response that is sent as JSON, with its exact numbers as {@link NumberStyle} describes.
 *
 * @param notation that of its numbers, if they are to be text
 */
public record Json<R>(R response, @Nullable Notation notation) {
    private static final ObjectWriter WRITER = JsonMapper.builder()
            .addModule(new SimpleModule()
                    .addSerializer(BigFraction.class, new ExactNumbers())
                    .addSerializer(Linear.class, new Expressions()))
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .disable(SerializationFeature.WRAP_EXCEPTIONS)
            .build()
            .writer();

    /** A response, or an item of a list in one, whose numbers have a notation of their own. */
    public interface OwnNotation {
        /** Null if they are to be JSON numbers. */
        @Nullable
        Notation notation();
    }

    /** Writes each item of a list in its own notation. It stays in force, so the list must be the last field with numbers. */
    public static final class InOwnNotation extends ValueSerializer<OwnNotation> {
        @Override
        public void serialize(OwnNotation item, JsonGenerator json, SerializationContext context) {
            context.setAttribute(Notation.class, item.notation());
            context.writeValue(json, item);
        }
    }

    public static <R> Json<R> of(R response) {
        return new Json<>(response, response instanceof OwnNotation own ? own.notation() : null);
    }

    public static <R> Json<R> of(R response, @Nullable NumberStyle asked, Notation notation) {
        return new Json<>(response, asked == NumberStyle.TEXT ? notation : null);
    }

    public void writeTo(OutputStream out) {
        WRITER.withAttribute(Notation.class, notation).writeValue(out, response);
    }

    /** One with no letter is an exact number. */
    private static final class Expressions extends ValueSerializer<Linear> {
        @Override
        public void serialize(Linear value, JsonGenerator json, SerializationContext context) {
            if (value.isNumber()) {
                context.writeValue(json, value.constant());
            } else {
                json.writeString(value.text(Notation.PLAIN));
            }
        }
    }

    private static final class ExactNumbers extends ValueSerializer<BigFraction> {
        @Override
        public void serialize(BigFraction value, JsonGenerator json, SerializationContext context) {
            Notation notation = (Notation) context.getAttribute(Notation.class);
            String text = notation == null ? Exact.text(value) : notation.text(value);
            if (notation != null || text.contains("/")) {
                json.writeString(text);
            } else {
                json.writeNumber(text);
            }
        }
    }
}
