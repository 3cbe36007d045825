package org.magicsquares.format.read.row;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Words;

/** What was skipped or assumed in reading. Only the first few are kept. */
public final class Notes {

    private static final int MOST = 20;

    private final Set<String> kept = new LinkedHashSet<>();
    private boolean more;

    public void add(String template, Object... arguments) {
        if (kept.size() < MOST) {
            kept.add(Words.format(template, arguments));
        } else {
            more = true;
        }
    }

    /** Once it is full, a note costs nothing to drop. */
    public void skipped(Row row) {
        if (kept.size() == MOST) {
            more = true;
            return;
        }
        add("Skipped %s: %s.", row.place(), Words.quote(Objects.requireNonNullElse(row.caption(), row.text())));
    }

    public List<String> list() {
        return Stream.concat(
                        kept.stream(),
                        Stream.of("More was skipped than is listed here.").filter(note -> more))
                .toList();
    }
}
