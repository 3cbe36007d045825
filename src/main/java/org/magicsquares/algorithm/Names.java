package org.magicsquares.algorithm;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** Looks up what a caller names. An unknown name is refused with the names that are known. */
final class Names {
    private Names() {}

    static Method method(@Nullable String name) {
        return Optional.ofNullable(name)
                .flatMap(Method::named)
                .orElseThrow(() -> unknown(name, "method", Lists.transform(Method.ALL, Method::id)));
    }

    static Set<Property> properties(String... names) {
        return Stream.of(names)
                .map(name -> constant(name, "property", List.of(Property.values())))
                .collect(Sets.toImmutableEnumSet());
    }

    static Difficulty difficulty(@Nullable String name) {
        return constant(name, "difficulty", List.of(Difficulty.values()));
    }

    static <E extends Enum<E>> E constant(@Nullable String name, String noun, List<E> choices) {
        return choices.stream()
                .filter(each -> name != null && Words.id(each).equals(Words.id(name)))
                .findFirst()
                .orElseThrow(() -> unknown(name, noun, Words.ids(choices)));
    }

    private static Refusal unknown(@Nullable String name, String noun, List<String> known) {
        return new Refusal(
                Refusal.Kind.INVALID_PARAMETER,
                "%s is not a known %s. Use %s.",
                name == null ? "null" : Words.quote(name),
                noun,
                Words.join(known, "or"));
    }
}
