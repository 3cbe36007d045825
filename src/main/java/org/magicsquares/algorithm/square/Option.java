package org.magicsquares.algorithm.square;

import java.util.Arrays;

/** Something that a user chooses, and so could change when a request is refused. */
public enum Option {
    ORDER,
    METHOD,
    START,
    STEP,
    BREAK,
    ROWS,
    COLUMNS,
    FIRST,
    INCREMENT,
    SUM,
    SEED,
    FORMAT,
    PATH,
    NUMBERS,
    LIMIT,
    DIFFICULTY,
    COUNT,
    MAX,
    TOTAL,
    TASK,
    TITLE,
    INSTRUCTIONS,
    REQUIRE,
    /** To have a file checked as one of many squares. */
    BATCH,
    SHOW,
    CLUES,
    MAX_SUM,
    DENOMINATOR,
    PER_PAGE,
    /** Whom a birthday card is for. */
    NAME;

    /** The way out of changing this option to one of the values or, with none, of changing it at all. */
    public Refusal.WayOut to(Object... values) {
        return new Refusal.WayOut(
                this, Arrays.stream(values).map(String::valueOf).toList());
    }
}
