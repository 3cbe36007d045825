package org.magicsquares.service.capacity;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A result that has been checked but not computed, so that a client that has it already, or wants only its name, costs
 * nothing. Only a lack of capacity can refuse it after this.
 *
 * @param name a file name for it, with no extension
 * @param key a record that is equal, and has the same text on every instance, for any two requests with the same result
 * @param value computes it, and reports that work
 * @param bytes about how long it is when written
 */
public record PlannedResult<T>(
        String name, Record key, @Nullable Seed seed, long bytes, Function<Admission, T> value) {
    /** @param picked whether the request left it to the service, and so gets another result each time */
    public record Seed(long value, boolean picked) {
        /** A seed that is picked is small enough for any client's integers. */
        public static Seed of(@Nullable Long asked) {
            return new Seed(
                    asked != null ? asked : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE), asked == null);
        }
    }

    public boolean isRepeatable() {
        return seed == null || !seed.picked();
    }
}
