package org.magicsquares.format.read.line;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Words;

/** What was skipped or assumed in reading one file. Only the first few are kept, and after those a note costs nothing to drop. */
public final class Notes {

    /**
     * The line in which a program reported a crash or an error.
     *
     * @param isAtEnd whether no row of a grid comes after it
     */
    public record ErrorLine(Place place, String text, boolean isAtEnd) {

        /** As in "out.txt ends with: Segmentation fault". */
        public String saidOf(String file) {
            return isAtEnd ? file + " ends with: " + text : file + " says, on " + place + ": " + text;
        }
    }

    private static final int MOST = 20;

    /** How a note starts if it only says what was left out. */
    private static final String SKIPPED = "Skipped ";

    private final Set<String> kept = new LinkedHashSet<>();
    private final Set<String> assumptions = new LinkedHashSet<>();
    private @Nullable ErrorLine errorLine;

    public void add(String note) {
        if (kept.size() <= MOST) {
            kept.add(note);
        }
        if (assumptions.size() < MOST && !note.startsWith(SKIPPED)) {
            assumptions.add(note);
        }
    }

    public void skipped(Place place, Supplier<String> text, boolean wholeLine) {
        if (kept.size() <= MOST) {
            kept.add(SKIPPED + (wholeLine ? "" : "part of ") + place + ": " + Words.quote(text.get()) + ".");
        }
    }

    /** The last is kept, since a crash ends with its cause. */
    public void addErrorLine(Place place, String text) {
        errorLine = new ErrorLine(place, text, true);
    }

    /** Is told of each row that is taken for a grid. */
    public void sawRow(Place place) {
        if (errorLine != null && place.number() > errorLine.place.number()) {
            errorLine = new ErrorLine(errorLine.place, errorLine.text, false);
        }
    }

    public List<String> list() {
        List<String> notes = new ArrayList<>(kept);
        if (notes.size() > MOST) {
            notes.set(MOST, "More was skipped than is listed here.");
        }
        return notes;
    }

    /** The notes that say how a doubt was decided, without those that only list titles, prompts and proved margins. */
    public List<String> assumptions() {
        return List.copyOf(assumptions);
    }

    public @Nullable ErrorLine errorLine() {
        return errorLine;
    }
}
