package org.magicsquares.service.batch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.compare.Divergence;

/**
 * How one square stands to what was set.
 *
 * @param remarks a sentence for each thing that it misses or, if it misses nothing, for how it differs from the method's square
 */
public record Mark(
        boolean passes, List<String> remarks, @Nullable Divergence divergence) {

    /** A batch may hold 100,000 marks, so the plain ones are shared. */
    static final Mark PASS = new Mark(true, List.of(), null);

    static final Mark FAIL = new Mark(false, List.of(), null);

    static Mark of(boolean passes, List<String> remarks, @Nullable Divergence divergence) {
        if (remarks.isEmpty()) {
            return passes ? PASS : FAIL;
        }
        return new Mark(passes, List.copyOf(remarks), divergence);
    }

    /** A verdict's summary or an error, and then the remarks. */
    public String after(String sentences) {
        return remarks.isEmpty() ? sentences : sentences + " " + String.join(" ", remarks);
    }
}
