package org.magicsquares.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An answer that has been checked and planned but not computed, so that HEAD and If-None-Match cost nothing.
 *
 * @param etag null if the same request may get another answer
 * @param seed the seed that it rests on, if any
 */
public record Answer(
        String mediaType,
        String fileName,
        @Nullable String etag,
        @Nullable Long seed,
        Supplier<Body> open) {

    /** Opening a body is the last thing that can be refused. Closing it gives back its slot. */
    public interface Body extends AutoCloseable {

        /** The length, or -1 if it is only known once it is written. */
        long length();

        void writeTo(OutputStream out) throws IOException;

        @Override
        default void close() {}

        static Body of(byte[] bytes) {
            return new Body() {
                @Override
                public long length() {
                    return bytes.length;
                }

                @Override
                public void writeTo(OutputStream out) throws IOException {
                    out.write(bytes);
                }
            };
        }
    }

    /** An answer that is cheap to make, tagged by its content. */
    public static Answer ofJson(String fileName, byte[] json) {
        return new Answer("application/json", fileName, etag(new String(json, UTF_8)), null, () -> Body.of(json));
    }

    /** A weak tag for the text that names an answer, alike on every instance. */
    static String etag(String key) {
        return "W/\"" + Hashing.murmur3_128().hashUnencodedChars(key) + "\"";
    }

    /** A seed for a request that gave none, small enough for any client's integers. */
    static long freshSeed() {
        return ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    }
}
