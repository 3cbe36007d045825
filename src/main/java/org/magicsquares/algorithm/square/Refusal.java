package org.magicsquares.algorithm.square;

import static java.util.Objects.requireNonNull;

/** A request that cannot be met. The message gives the cause and the way out, in the user's terms. */
public final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1;

    public enum Kind {
        INVALID_PARAMETER,
        UNREADABLE_GRID,
        NOT_ACCEPTABLE,
        TOO_SLOW,
        BODY_TOO_LARGE,
        UNSUPPORTED_MEDIA_TYPE,
        NO_SUCH_SQUARE,
        UNSUPPORTED_ORDER,
        FAILING_MOVES,
        UNREACHABLE_SUM,
        NUMBERS_TOO_LARGE,
        TOO_MANY_CELLS,
        NOT_SQUARE,
        BLANK_CELLS,
        WRONG_NUMBER_COUNT,
        NO_STEPS,
        NO_SUCH_PUZZLE,
        OVER_BUDGET,
        BUSY
    }

    private final Kind kind;

    public Refusal(Kind kind, String template, Object... arguments) {
        super(Words.format(template, arguments), null, false, false);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    public String detail() {
        return requireNonNull(getMessage());
    }
}
