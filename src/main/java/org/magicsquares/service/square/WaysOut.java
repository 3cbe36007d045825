package org.magicsquares.service.square;

import java.util.ArrayList;
import org.magicsquares.format.write.Format;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Option;
import java.util.function.Predicate;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import java.util.Set;
import com.google.common.primitives.Longs;
import java.util.List;
import org.magicsquares.algorithm.square.Refusal.WayOut;

/** Tries a refusal's ways out on the whole request, since the part that refused it knew only its own parameters. */
final class WaysOut {
    private WaysOut() {}

    /**
     * Keeps the ways out that work. If none does, the request has a second fault, and they stay as the first step.
     *
     * @param works whether a request is sure of an answer; it may also refuse it
     */
    static Refusal tried(Refusal refusal, SquareRequest request, Predicate<SquareRequest> works) {
        List<WayOut> working = new ArrayList<>();
        List<WayOut> firstSteps = new ArrayList<>();
        for (WayOut way : refusal.waysOut()) {
            Option option = way.option();
            List<String> values = way.values().stream().filter(value -> passes(request, option, value, works)).toList();
            boolean isOpen = way.values().isEmpty() && option != Option.ORDER;
            if (isOpen ? passes(request, option, null, works) : !values.isEmpty()) {
                working.add(new WayOut(option, values));
            }
            if (isOpen || !way.values().isEmpty()) {
                boolean anyMethod = option == Option.METHOD && way.values().size() > 1;
                firstSteps.add(anyMethod ? option.to(Method.AUTO.id()) : way);
            }
        }
        return refusal.suggest((working.isEmpty() ? firstSteps : working).toArray(WayOut[]::new));
    }

    /** @param value null to leave the option out. An option that is not tried here bears on no other */
    private static boolean passes(SquareRequest old, Option option, @Nullable String value, Predicate<SquareRequest> works) {
        MethodChoice choice = old.choice();
        int order = choice.order();
        Method method = choice.method();
        Set<Property> required = old.required();
        Long sum = old.sum();
        Format format = old.format();
        if (option == Option.REQUIRE) {
            required = Set.of();
        } else if (option == Option.FORMAT) {
            format = value == null ? Format.JSON : Format.valueOf(value.toUpperCase(Locale.ROOT));
        } else if (option == Option.METHOD) {
            method = Method.ALL.stream().filter(each -> each.id().equals(value)).findFirst().orElse(null);
        } else if (option == Option.ORDER && value != null) {
            order = Integer.parseInt(value);
        } else if (option == Option.SUM && value != null) {
            sum = Longs.tryParse(value);
            if (sum == null) {
                return false;
            }
        } else {
            return true;
        }
        try {
            return works.test(new SquareRequest(new MethodChoice(order, method, choice.start(), choice.step(), choice.breakMove()),
                    required, old.rows(), old.columns(), old.first(), old.increment(), sum, old.seed(), format, old.path(), old.page()));
        } catch (Refusal stillRefused) {
            return false;
        }
    }
}
