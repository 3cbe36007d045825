package org.magicsquares.web.http;

import jakarta.validation.Validator;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.service.capacity.MagicProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.CorsRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {

    private final MagicProperties limits;

    private final Validator validator;

    WebConfiguration(MagicProperties limits, Validator validator) {
        this.validator = validator;
        this.limits = limits;
    }

    /** Writes exact numbers as {@link Values} describes. */
    @Bean
    static JacksonModule exactNumbers() {
        return new SimpleModule().addSerializer(BigFraction.class, new ValueSerializer<>() {
            @Override
            public void serialize(BigFraction value, JsonGenerator json, SerializationContext context) {
                Notation notation = (Notation) context.getAttribute(Notation.class);
                for (TokenStreamContext part = json.streamWriteContext();
                        notation != null && part != null;
                        part = part.getParent()) {
                    notation = part.currentValue() instanceof Values.OwnNotation own ? own.notation() : notation;
                }
                String text = notation == null
                        ? Exact.text(value)
                        : notation.improper().text(value);
                if (notation != null || text.contains("/")) {
                    json.writeString(text);
                } else {
                    json.writeNumber(text);
                }
            }
        });
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new QueryResolver(validator, new QueryParameters(limits.maxDigits())));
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
                            ResponseSender.SEED_HEADER);
        }
    }
}
