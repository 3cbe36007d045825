package org.magicsquares.web;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;

/** Chooses a format: {@code format} beats {@code Accept}, and a browser gets the first one, JSON. */
final class Negotiation {

    private Negotiation() {}

    static <E extends Enum<E>> E choose(
            @Nullable String format, @Nullable String accept, List<E> formats, Function<E, String> mediaType) {
        if (format != null) {
            return Parse.choice("format", format, formats);
        }
        if (accept == null || accept.isBlank() || accept.equals(MediaType.ALL_VALUE)) {
            return formats.get(0);
        }
        List<MediaType> accepted = parse(accept);
        if (accepted.stream().anyMatch(MediaType.TEXT_HTML::equalsTypeAndSubtype) && accepted.size() > 1) {
            return formats.get(0);
        }
        Comparator<MediaType> preference =
                Comparator.comparingDouble(MediaType::getQualityValue).thenComparing(MediaType::isConcrete);
        Map<E, MediaType> ranges = new LinkedHashMap<>();
        for (E each : formats) {
            // The narrowest range that takes a type in gives its quality.
            accepted.stream()
                    .filter(range -> range.includes(MediaType.valueOf(mediaType.apply(each))))
                    .max(Comparator.comparing(MediaType::isConcrete).thenComparing(range -> !range.isWildcardType()))
                    .filter(range -> range.getQualityValue() > 0)
                    .ifPresent(range -> ranges.put(each, range));
        }
        return ranges.entrySet().stream()
                .max(Map.Entry.comparingByValue(preference.thenComparing(range -> -accepted.indexOf(range))))
                .map(Map.Entry::getKey)
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.NOT_ACCEPTABLE,
                        "Nothing that Accept asks for can be written here. Accept %s, or use the format parameter.",
                        Words.join(formats.stream().map(mediaType).toList(), "or")));
    }

    private static List<MediaType> parse(String accept) {
        try {
            return MediaType.parseMediaTypes(accept);
        } catch (InvalidMediaTypeException e) {
            return List.of();
        }
    }
}
