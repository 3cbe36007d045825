package org.magicsquares.format.read.line;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.magicsquares.algorithm.square.Words;

/** What was skipped or assumed in reading. Only the first few are kept, and after those a note costs nothing to drop. */
public final class Notes {
    private static final int MOST = 20;

    private final Set<String> kept = new LinkedHashSet<>();

    public void add(String note) {
        if (kept.size() <= MOST) {
            kept.add(note);
        }
    }

    public void skipped(Row row) {
        if (kept.size() <= MOST) {
            skipped(row.place(), row.text(), true);
        }
    }

    public void skipped(Place place, String text, boolean wholeLine) {
        if (kept.size() <= MOST) {
            kept.add("Skipped " + (wholeLine ? "" : "part of ") + place + ": " + Words.quote(text) + ".");
        }
    }

    public List<String> list() {
        List<String> notes = new ArrayList<>(kept);
        if (notes.size() > MOST) {
            notes.set(MOST, "More was skipped than is listed here.");
        }
        return notes;
    }
}
