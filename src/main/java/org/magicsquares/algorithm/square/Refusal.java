package org.magicsquares.algorithm.square;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** A request that cannot be met: a reason in plain words, and the ways out as data, which each front end words. */
public final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1;

    public enum Kind {
        INVALID_PARAMETER,
        UNREADABLE_GRID,
        BODY_TOO_LARGE,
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
        BUSY,
        NO_KNOWN_METHOD
    }

    /** An option to change, and values of it that would work, where those are known. */
    public record WayOut(Option option, List<String> values) {}

    private final Kind kind;
    private final String template;
    private final transient Object[] arguments;
    private final transient List<WayOut> waysOut;

    /** The reason is given as for {@link Words#format}. */
    public Refusal(Kind kind, String template, Object... arguments) {
        this(kind, List.of(), template, arguments);
    }

    private Refusal(Kind kind, List<WayOut> waysOut, String template, Object[] arguments) {
        super(Words.format(template, arguments), null, false, false);
        this.kind = kind;
        this.template = template;
        this.arguments = arguments;
        this.waysOut = waysOut;
    }

    public Refusal suggest(WayOut... ways) {
        return new Refusal(kind, List.of(ways), template, arguments);
    }

    /** The same, said of one part of a request, such as "Section 2". */
    public Refusal within(String part) {
        return new Refusal(kind, waysOut, "%s: %s", new Object[] {part, detail()});
    }

    public Kind kind() {
        return kind;
    }

    /** The reason, in words that name no parameter or route. */
    public String detail() {
        return requireNonNull(getMessage());
    }

    /** The reason in other words: another template, filled with the same arguments. */
    public String reworded(String otherTemplate) {
        return Words.format(otherTemplate, arguments);
    }

    public List<WayOut> waysOut() {
        return waysOut;
    }
}
