package org.magicsquares.web.http;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.function.IOBiFunction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.service.upload.UploadedFiles;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.CorsRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {

    /** Gives a handler an argument of one type, made from the request. */
    private record FromRequest<T>(Class<T> type, IOBiFunction<HttpServletRequest, MethodParameter, T> make)
            implements HandlerMethodArgumentResolver {
        @Override
        public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == type;
        }

        @Override
        public T resolveArgument(
                MethodParameter parameter,
                @Nullable ModelAndViewContainer model,
                NativeWebRequest request,
                @Nullable WebDataBinderFactory binders)
                throws IOException {
            return make.apply(requireNonNull(request.getNativeRequest(HttpServletRequest.class)), parameter);
        }
    }

    private final MagicProperties limits;
    private final QueryResolver queries;
    private final AnswerSender sender;

    WebConfiguration(MagicProperties limits, QueryResolver queries, AnswerSender sender) {
        this.limits = limits;
        this.queries = queries;
        this.sender = sender;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(queries);
        resolvers.add(new FromRequest<>(Upload.class, (request, parameter) -> new Uploads(limits, request).one()));
        resolvers.add(
                new FromRequest<>(UploadedFiles.class, (request, parameter) -> new Uploads(limits, request).all()));
        resolvers.add(new FromRequest<>(Accept.class, WebConfiguration::accept));
    }

    private static Accept accept(HttpServletRequest request, MethodParameter parameter) {
        Offers offers = requireNonNull(parameter.getParameterAnnotation(Offers.class));
        return new Accept(
                String.join(",", Collections.list(request.getHeaders(HttpHeaders.ACCEPT))),
                offers.value().list());
    }

    @Override
    public void addReturnValueHandlers(List<HandlerMethodReturnValueHandler> handlers) {
        handlers.add(sender);
    }

    @Override
    public void addCorsMappings(CorsRegistry registry) {
        if (!limits.allowedOrigins().isEmpty()) {
            registry.addMapping("/**")
                    .allowedOriginPatterns(limits.allowedOrigins().toArray(String[]::new))
                    .exposedHeaders(
                            HttpHeaders.ETAG,
                            HttpHeaders.RETRY_AFTER,
                            HttpHeaders.CONTENT_DISPOSITION,
                            AnswerSender.SEED_HEADER);
        }
    }
}
