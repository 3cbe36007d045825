package org.magicsquares.service.capacity;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;

/**
 * A result whose request has been checked, but which has not been computed. So a client that has it already costs
 * nothing, and if the result is sure, neither does a client that wants only its headers.
 *
 * @param name a file name for it, with no extension
 * @param key a record that is equal, and has the same text on every instance, for any two requests with the same result
 * @param bytes about how long it is when written
 * @param outlook whether computing or writing it may still end in a refusal
 * @param value computes it, and reports that work
 */
public record PlannedResult<T>(
        String name, Record key, @Nullable Seed seed, long bytes, Outlook outlook, Function<Admission, T> value) {
    public enum Outlook {
        /** Only a lack of capacity can refuse it now. */
        SURE,
        /** Only making it can tell, as with a search that may find nothing. It must be small enough to hold whole. */
        MAY_BE_REFUSED
    }

    /** @param picked whether the request left it to the service, and so gets another result each time */
    public record Seed(long value, boolean picked) {
        /** A seed that is picked is small enough for any client's integers. */
        public static Seed of(@Nullable Long asked) {
            return new Seed(
                    asked != null ? asked : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE), asked == null);
        }
    }

    /** A request that is known to be refused, where finding its ways out is work that must be reported. */
    public static <T> PlannedResult<T> refused(Record request, Function<Admission, Refusal> refusal) {
        return new PlannedResult<>("refusal", request, null, 0, Outlook.MAY_BE_REFUSED, admission -> {
            throw refusal.apply(admission);
        });
    }

    public boolean isSure() {
        return outlook == Outlook.SURE;
    }

    public boolean isRepeatable() {
        return seed == null || !seed.picked();
    }
}
