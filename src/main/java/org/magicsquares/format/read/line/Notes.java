package org.magicsquares.format.read.line;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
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

    public void skipped(Place place, Supplier<String> text, boolean wholeLine) {
        if (kept.size() <= MOST) {
            kept.add("Skipped " + (wholeLine ? "" : "part of ") + place + ": " + Words.quote(text.get()) + ".");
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
