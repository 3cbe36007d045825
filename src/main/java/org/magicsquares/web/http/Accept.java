package org.magicsquares.web.http;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.write.Format;
import org.magicsquares.web.problem.ApiException;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;

/** A request's {@code Accept} header, and the formats that its route {@link Offers}. */
public record Accept(String header, List<Format> formats) {

    /** Chooses a format: the parameter beats the header, and a browser gets the first one. */
    public Format choose(@Nullable String asked) {
        if (asked != null) {
            return ParameterText.choice("format", asked, formats, Format::id);
        }
        if (header.isBlank() || header.equals(MediaType.ALL_VALUE)) {
            return formats.get(0);
        }
        List<MediaType> accepted = parse(header);
        if (accepted.size() > 1
                && accepted.stream()
                        .anyMatch(range ->
                                range.getQualityValue() > 0 && range.equalsTypeAndSubtype(MediaType.TEXT_HTML))) {
            return formats.get(0);
        }
        Comparator<MediaType> preference =
                Comparator.comparingDouble(MediaType::getQualityValue).thenComparing(MediaType::isConcrete);
        Map<Format, MediaType> ranges = new LinkedHashMap<>();
        for (Format each : formats) {
            // The narrowest range that includes a type gives its quality.
            accepted.stream()
                    .filter(range -> range.includes(MediaType.valueOf(each.mediaType())))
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
                        Words.join(formats.stream().map(Format::mediaType).toList(), "or")));
    }

    private static List<MediaType> parse(String accept) {
        try {
            return MediaType.parseMediaTypes(accept);
        } catch (InvalidMediaTypeException e) {
            return List.of();
        }
    }
}
