package org.magicsquares.web.http;

import java.io.OutputStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Notation;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * A response that is sent as JSON, with its exact numbers as {@link Values} describes.
 *
 * @param notation that of its numbers, if they are to be text
 */
public record Json<R>(R response, @Nullable Notation notation) {
    private static final ObjectWriter WRITER = JsonMapper.builder()
            .addModule(new SimpleModule().addSerializer(BigFraction.class, new ExactNumbers()))
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .disable(SerializationFeature.WRAP_EXCEPTIONS)
            .build()
            .writer();

    /** A part of a response whose numbers have a notation of their own, as each square of a batch does. */
    public interface OwnNotation {
        /** Null to leave its numbers as the rest are. */
        @Nullable
        Notation notation();

        /** Whether they are text even where that was not asked for. */
        default boolean isAlwaysText() {
            return false;
        }
    }

    public static <R> Json<R> of(R response) {
        return new Json<>(response, null);
    }

    public static <R> Json<R> of(R response, @Nullable Values asked, Notation notation) {
        return new Json<>(response, asked == Values.TEXT ? notation : null);
    }

    public void writeTo(OutputStream out) {
        WRITER.withAttribute(Notation.class, notation).writeValue(out, response);
    }

    private static final class ExactNumbers extends ValueSerializer<BigFraction> {
        @Override
        public void serialize(BigFraction value, JsonGenerator json, SerializationContext context) {
            Notation notation = (Notation) context.getAttribute(Notation.class);
            for (TokenStreamContext part = json.streamWriteContext(); part != null; part = part.getParent()) {
                notation = part.currentValue() instanceof OwnNotation own
                                && own.notation() != null
                                && (own.isAlwaysText() || notation != null)
                        ? own.notation()
                        : notation;
            }
            String text =
                    notation == null ? Exact.text(value) : notation.improper().text(value);
            if (notation != null || text.contains("/")) {
                json.writeString(text);
            } else {
                json.writeNumber(text);
            }
        }
    }
}
