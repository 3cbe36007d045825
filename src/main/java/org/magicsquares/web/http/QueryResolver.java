package org.magicsquares.web.http;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.Validator;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.web.problem.ApiException;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.BeanUtils;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/**
 * Binds a query to a record of typed values, and validates it. Spring's binder ignores unknown and repeated parameters, reads
 * "1 0" as 10, and takes twenty times as long as the rest of a cached request.
 */
@Component
public final class QueryResolver implements HandlerMethodArgumentResolver {

    private static final int LONGEST_NAME = 40;

    private record Form(List<String> names, Type[] types, Constructor<?> constructor) {}

    private static final ClassValue<Form> FORMS = new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> query) {
            Constructor<?> constructor = BeanUtils.getResolvableConstructor(query);
            return new Form(
                    Arrays.stream(query.getRecordComponents())
                            .map(QueryResolver::name)
                            .toList(),
                    constructor.getGenericParameterTypes(),
                    constructor);
        }
    };

    private final Validator validator;

    private final int mostDigits;

    QueryResolver(Validator validator, MagicProperties limits) {
        this.mostDigits = limits.maxDigits();
        this.validator = validator;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.hasParameterAnnotation(ParameterObject.class);
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return bind(parameter.getParameterType(), request.getParameterMap());
    }

    /** Also for the fields of a body that has the same names as a query. */
    public <T> T bind(Class<T> type, Map<String, String[]> fields) {
        Form form = FORMS.get(type);
        @Nullable Object[] values = new Object[form.types().length];
        fields.forEach((name, texts) -> {
            int index = form.names().indexOf(name);
            if (index < 0) {
                throw unknown(name, form.names());
            }
            boolean isSet =
                    form.types()[index] instanceof ParameterizedType generic && generic.getRawType() == Set.class;
            if (texts.length > 1 && !isSet) {
                throw ApiException.invalidParameter("%s is given %d times. Give it once.", name, texts.length);
            }
            String text = String.join(",", texts);
            values[index] = text.isBlank() ? null : new ParameterText(name, text, mostDigits).as(form.types()[index]);
        });
        Object query = BeanUtils.instantiateClass(form.constructor(), values);
        validator.validate(query).stream()
                .sorted(Comparator.comparing(fault -> fault.getPropertyPath().toString()))
                .map(fault -> ApiException.invalidValue(
                        fault.getPropertyPath().toString(),
                        "%s%s.",
                        fault.getMessage(),
                        !(fault.getInvalidValue() instanceof Number) ? "" : ", not " + fault.getInvalidValue()))
                .reduce((first, next) -> first.advising(" " + next.getBody().getDetail()))
                .ifPresent(faults -> {
                    throw faults;
                });
        return type.cast(query);
    }

    private static ApiException unknown(String name, List<String> known) {
        String typed = Words.id(name.substring(0, Math.min(name.length(), LONGEST_NAME)));
        Function<String, Integer> distance =
                each -> LevenshteinDistance.getDefaultInstance().apply(typed, Words.id(each));
        // A slip changes few of a name's letters, or cuts it short, or runs on.
        String guess = known.stream()
                .filter(each -> 3 * distance.apply(each) <= each.length() + 1
                        || Math.min(each.length(), typed.length()) > 2
                                && (typed.startsWith(each) || each.startsWith(typed)))
                .min(Comparator.comparing(distance))
                .map(nearest -> " Did you mean '" + nearest + "'?")
                .orElse("");
        return ApiException.invalidParameter(
                "There is no parameter %s.%s This route takes %s.",
                Words.quote(name), guess, known.isEmpty() ? "none" : Words.join(known, "and"));
    }

    /** A component's name, unless that would have been a Java keyword. */
    private static String name(RecordComponent component) {
        Parameter described = component.getAccessor().getAnnotation(Parameter.class);
        return described == null || described.name().isEmpty() ? component.getName() : described.name();
    }
}
