package org.magicsquares.service.square;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Refusal.WayOut;
import org.magicsquares.format.write.Format;

/** Tries a refusal's ways out on the whole request, since the part that refused it knew only its own parameters. */
final class WaysOut {
    /** The moves and the window. Their options change only together, so none can be tried alone. */
    private static final Set<Option> CHANGE_TOGETHER =
            Set.of(Option.START, Option.STEP, Option.BREAK, Option.ROWS, Option.COLUMNS);

    private WaysOut() {}

    /**
     * Keeps the ways out that work. If none does, the request has a second fault, and one stays as the first step.
     *
     * @param works whether a request is sure of an answer; it may also refuse it
     */
    static Refusal tried(Refusal refusal, SquareRequest request, Predicate<SquareRequest> works) {
        if (refusal.waysOut().stream().anyMatch(way -> way.option() == Option.INCREMENT)) {
            return refusal; // The numbers' options change together, so none can be tried alone.
        }
        List<WayOut> working = kept(refusal, (option, value) -> worksWith(request, option, value, works));
        return refusal.keepingOnly(working.isEmpty() ? firstStep(refusal, request) : working);
    }

    private static boolean worksWith(
            SquareRequest request, Option option, @Nullable String value, Predicate<SquareRequest> works) {
        if (!fits(request, option, value)) {
            return false;
        }
        try {
            return CHANGE_TOGETHER.contains(option) || works.test(changed(request, option, value));
        } catch (Refusal stillRefused) {
            if (stillRefused.kind() == Refusal.Kind.BUSY) {
                throw stillRefused;
            }
            return false;
        }
    }

    /** The likeliest way out. Of several methods, none of which is enough, it offers only {@code auto}. */
    private static List<WayOut> firstStep(Refusal refusal, SquareRequest request) {
        List<WayOut> possible = kept(refusal, (option, value) -> fits(request, option, value));
        if (possible.isEmpty()) {
            return possible;
        }
        WayOut first = possible.get(0);
        boolean listsMethods = first.option() == Option.METHOD && first.values().size() > 1;
        return List.of(listsMethods ? Option.METHOD.to(Method.AUTO.id()) : first);
    }

    /** The ways out, with only the values that pass a test. The test is given null for leaving an option out. */
    private static List<WayOut> kept(Refusal refusal, BiPredicate<Option, @Nullable String> keep) {
        List<WayOut> ways = new ArrayList<>();
        for (WayOut way : refusal.waysOut()) {
            List<String> values = way.values().stream()
                    .filter(value -> keep.test(way.option(), value))
                    .toList();
            if (way.values().isEmpty() ? keep.test(way.option(), null) : !values.isEmpty()) {
                ways.add(new WayOut(way.option(), values));
            }
        }
        return ways;
    }

    /** Whether the request could have this value at all. */
    private static boolean fits(SquareRequest request, Option option, @Nullable String value) {
        return switch (option) {
            case ORDER -> value != null;
            case SUM -> value == null || Longs.tryParse(value) != null;
            case METHOD ->
                !request.choice().hasMoves() || Walk.UNIFORM_STEP.id().equals(value);
            default -> true;
        };
    }

    /** The request with one option changed or, with no value, left out. */
    private static SquareRequest changed(SquareRequest old, Option option, @Nullable String value) {
        String text = Objects.requireNonNullElse(value, "");
        return switch (option) {
            case ORDER -> old.withChoice(old.choice().withOrder(Integer.parseInt(text)));
            case METHOD ->
                old.withChoice(old.choice().withMethod(Method.named(text).orElse(null)));
            case SUM -> old.withSum(Longs.tryParse(text));
            case FORMAT -> old.withFormat(value == null ? Format.JSON : Format.valueOf(value.toUpperCase(Locale.ROOT)));
            case REQUIRE -> old.withoutRequired();
            case FIRST -> old.withoutFirst();
            case SEED -> old.withoutSeed();
            case PATH -> old.withoutPath();
            case TITLE -> old.withoutTitle();
            default -> old;
        };
    }
}
