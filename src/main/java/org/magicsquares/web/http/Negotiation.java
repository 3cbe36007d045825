package org.magicsquares.web.http;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.web.problem.ApiException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;

/** Chooses a format: {@code format} beats {@code Accept}, and a browser gets the first one, JSON. */
public final class Negotiation {

    private Negotiation() {}

    public static <E> E choose(
            @Nullable E asked, HttpServletRequest request, List<E> formats, Function<E, String> mediaType) {
        if (asked != null) {
            return asked;
        }
        String accept = String.join(",", Collections.list(request.getHeaders(HttpHeaders.ACCEPT)));
        if (accept.isBlank() || accept.equals(MediaType.ALL_VALUE)) {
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
            // The narrowest range that includes a type gives its quality.
            accepted.stream()
                    .filter(range -> range.includes(MediaType.valueOf(mediaType.apply(each))))
                    .max(Comparator.comparing(MediaType::isConcrete).thenComparing(range -> !range.isWildcardType()))
                    .filter(range -> range.getQualityValue() > 0)
                    .ifPresent(range -> ranges.put(each, range));
        }
        return ranges.entrySet().stream()
                .max(Map.Entry.comparingByValue(preference.thenComparing(range -> -accepted.indexOf(range))))
                .map(Map.Entry::getKey)
                .orElseThrow(() -> ApiException.of(
                        HttpStatus.NOT_ACCEPTABLE,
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
