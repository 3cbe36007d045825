package org.magicsquares.algorithm.square;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A request that cannot be met: a reason in plain words, the ways out as data, and a code by which a front end words them. */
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
        NO_KNOWN_METHOD,
        UNKNOWN_FIGURE
    }

    /** An option to change, and values of it that would work, where those are known. */
    public record WayOut(Option option, List<String> values) {}

    private final Kind kind;
    private final MessageCode code;
    private final String template;
    private final transient Object[] arguments;
    private final transient List<WayOut> waysOut;

    /** The reason is given as for {@link Words#format}. */
    public Refusal(Kind kind, String template, Object... arguments) {
        this(kind, MessageCode.REASON_ALONE, List.of(), template, arguments);
    }

    private Refusal(Kind kind, MessageCode code, List<WayOut> waysOut, String template, Object[] arguments) {
        super(Words.format(template, arguments), null, false, false);
        this.kind = kind;
        this.code = code;
        this.template = template;
        this.arguments = arguments;
        this.waysOut = waysOut;
    }

    /** @param ways one for each option that the code speaks of, and any others */
    public Refusal suggest(MessageCode wording, WayOut... ways) {
        checkArgument(optionsOf(List.of(ways)).containsAll(wording.options()), "%s lacks a way out", wording);
        return new Refusal(kind, wording, List.of(ways), template, arguments);
    }

    /** The same with fewer ways out, and so perhaps a narrower code. */
    public Refusal keepingOnly(List<WayOut> ways) {
        return new Refusal(kind, code.narrowedTo(optionsOf(ways)), ways, template, arguments);
    }

    private static Set<Option> optionsOf(List<WayOut> ways) {
        return ways.stream().map(WayOut::option).collect(Collectors.toSet());
    }

    /** The same, said of one part of a request, such as "Section 2". */
    public Refusal within(String part) {
        return new Refusal(kind, code, waysOut, "%s: %s", new Object[] {part, detail()});
    }

    public Kind kind() {
        return kind;
    }

    public MessageCode code() {
        return code;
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
