package org.magicsquares.service.square;

import com.google.common.base.Enums;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Refusal.WayOut;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.write.Format;

/** Tries a refusal's ways out on the whole request, since the part that refused it knew only its own parameters. */
final class WaysOut {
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
        List<WayOut> ways = kept(refusal, (option, value) -> {
            try {
                return fits(request, option, value)
                        && changed(request, option, value).map(works::test).orElse(true);
            } catch (Refusal stillRefused) {
                if (stillRefused.kind() == Refusal.Kind.BUSY) {
                    throw stillRefused;
                }
                return false;
            }
        });
        if (ways.isEmpty()) {
            ways = kept(refusal, (option, value) -> fits(request, option, value)).stream()
                    .limit(1)
                    .map(way -> way.values().size() > 1 && way.option() == Option.METHOD
                            ? Option.METHOD.to(Method.AUTO.id())
                            : way)
                    .toList();
        }
        return refusal.keepingOnly(ways);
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

    /** The request with one option changed. Empty for the moves and the window, whose options only change together. */
    private static Optional<SquareRequest> changed(SquareRequest old, Option option, @Nullable String value) {
        if (Set.of(Option.START, Option.STEP, Option.BREAK, Option.ROWS, Option.COLUMNS)
                .contains(option)) {
            return Optional.empty();
        }
        String text = Objects.requireNonNullElse(value, "");
        MethodChoice choice = old.choice();
        Method method = Method.named(text).orElse(null);
        Format format =
                Enums.getIfPresent(Format.class, text.toUpperCase(Locale.ROOT)).or(Format.JSON);
        return Optional.of(new SquareRequest(
                new MethodChoice(
                        option == Option.ORDER ? Integer.parseInt(text) : choice.order(),
                        option == Option.METHOD ? method : choice.method(),
                        choice.start(),
                        choice.step(),
                        choice.breakMove()),
                option == Option.REQUIRE ? Set.of() : old.required(),
                old.rows(),
                old.columns(),
                option == Option.FIRST ? null : old.first(),
                old.increment(),
                option == Option.SUM ? Longs.tryParse(text) : old.sum(),
                option == Option.SEED ? null : old.seed(),
                option == Option.FORMAT ? format : old.format(),
                option != Option.PATH && old.path(),
                option == Option.TITLE ? PageSetup.PLAIN : old.page()));
    }
}
