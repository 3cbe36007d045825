package org.magicsquares.format.read.line;

import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** @param unit what the source counts in, such as "line" or "sheet 2, row" */
public record Place(String unit, long number) {
    /** A refusal that starts with this place, as in "Line 3: …". */
    public Refusal unreadable(String template, Object... arguments) {
        return new Refusal(Refusal.Kind.UNREADABLE_GRID, Words.capitalised(this + ": ") + template, arguments);
    }

    @Override
    public String toString() {
        return unit + " " + number;
    }
}
