package org.magicsquares.web;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Refuses a query parameter that is unknown, repeated or loosely written, so that a slip never passes unseen. */
final class QueryCheck implements HandlerInterceptor {

    private static final int LONGEST_NAME = 40;

    /** Spring's own conversion would read "1 0" as 10 and "0x10" as 16. */
    private static final Pattern INTEGER = Pattern.compile("\\s*(?:[+-]?\\d+\\s*)?");

    private static final ClassValue<Map<String, Class<?>>> TYPES = new ClassValue<>() {
        @Override
        protected Map<String, Class<?>> computeValue(Class<?> query) {
            Map<String, Class<?>> types = new LinkedHashMap<>();
            Arrays.stream(query.getRecordComponents())
                    .forEach(component -> types.put(name(component), component.getType()));
            return types;
        }
    };

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route && request.getQueryString() != null) {
            Class<?> first = route.getMethod().getParameterTypes()[0];
            Map<String, Class<?>> known = first.isRecord() ? TYPES.get(first) : Map.of();
            request.getParameterMap().forEach((name, values) -> {
                Class<?> type = known.get(name);
                if (type == null) {
                    throw unknown(name, List.copyOf(known.keySet()));
                }
                if (Number.class.isAssignableFrom(type)
                        && !INTEGER.matcher(values[0]).matches()) {
                    throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "%s must be a whole number in plain digits, not %s.",
                            name,
                            Words.quote(values[0]));
                }
                if (values.length > 1 && !name.equals("require")) {
                    throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER, "%s is given %d times. Give it once.", name, values.length);
                }
            });
        }
        return true;
    }

    private static Refusal unknown(String name, List<String> known) {
        String typed = Words.id(name.substring(0, Math.min(name.length(), LONGEST_NAME)));
        return new Refusal(
                Refusal.Kind.INVALID_PARAMETER,
                "There is no parameter %s. %s",
                Words.quote(name),
                known.stream()
                        .min(Comparator.comparing(
                                each -> LevenshteinDistance.getDefaultInstance().apply(typed, each)))
                        .map(nearest ->
                                "Did you mean '" + nearest + "'? This route takes " + Words.join(known, "and") + ".")
                        .orElse("This route takes none: the grid goes in the body."));
    }

    /** A component's name, unless that would have been a Java keyword. */
    private static String name(RecordComponent component) {
        Parameter described = component.getAccessor().getAnnotation(Parameter.class);
        return described == null || described.name().isEmpty() ? component.getName() : described.name();
    }
}
