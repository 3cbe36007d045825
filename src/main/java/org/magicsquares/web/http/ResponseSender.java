package org.magicsquares.web.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.ResultCache;
import org.magicsquares.service.capacity.Slots;
import org.magicsquares.service.capacity.Slots.Work;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.ServletWebRequest;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/**
 * Computes and sends a result under one {@link Admission}, so that its slots are held until the last byte. It writes on
 * the request's own thread, since Spring's streaming bodies are cut off after 30 seconds.
 */
@Component
public class ResponseSender {
    public static final String SEED_HEADER = "Magic-Seed";

    private static final long SMALL_BYTES = 256 * 1024;
    private static final int CHUNK_BYTES = 32 * 1024;
    private static final Set<String> BINARY_FILES = Set.of("pdf", "npy");

    /** How a value is written, and what that is called. */
    public record Representation<T>(String mediaType, String extension, IOBiConsumer<T, OutputStream> writer) {}

    private final MagicProperties limits;
    private final ResultCache cache;
    private final Slots slots;
    private final EntityTags tags;
    private final ObjectWriter jsonWriter;

    ResponseSender(MagicProperties limits, ResultCache cache, Slots slots, EntityTags tags, JsonMapper mapper) {
        this.tags = tags;
        this.limits = limits;
        this.cache = cache;
        this.slots = slots;
        this.jsonWriter = mapper.writer().without(StreamWriteFeature.AUTO_CLOSE_TARGET);
    }

    public <T> Representation<T> json(Function<T, Object> toResponse) {
        return jsonBody(value -> new Values.Body(toResponse.apply(value), null));
    }

    public <T> Representation<T> jsonBody(Function<T, Values.Body> toBody) {
        return new Representation<>(
                MediaType.APPLICATION_JSON_VALUE, "json", (value, out) -> write(toBody.apply(value), out));
    }

    private void write(Values.Body body, OutputStream out) {
        jsonWriter.withAttribute(Notation.class, body.notation()).writeValue(out, body.response());
    }

    /** Streams the answer to a POST, as JSON. */
    public void send(IOFunction<Admission, Values.Body> work, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        try (Admission admission = slots.admit(ClientPresence.of(request))) {
            Values.Body answer = work.apply(admission);
            admission.release(Work.QUICK);
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            write(answer, new MinimumRate(limits).keptBy(response.getOutputStream()));
        }
    }

    /** Sends the answer to a POST as a file, which is whole before its first byte goes. */
    public <T> void send(
            String name,
            IOFunction<Admission, T> work,
            Representation<T> form,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        try (Admission admission = slots.admit(ClientPresence.of(request))) {
            byte[] body = written(work.apply(admission), form);
            admission.release(Work.QUICK);
            describeFile(name, form, response);
            response.setContentLength(body.length);
            new MinimumRate(limits).keptBy(response.getOutputStream()).write(body);
        }
    }

    /** Sends a small result from the cache, and a large one as it is written. */
    public <T> void send(
            PlannedResult<T> result, Representation<T> form, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        String etag = result.isRepeatable() ? tags.of(result.key()) : null;
        String known = request.getHeader(HttpHeaders.IF_NONE_MATCH);
        if (known != null
                && etag != null
                && (known.equals("*") || new ServletWebRequest(request).checkNotModified(etag))) {
            response.setStatus(HttpStatus.NOT_MODIFIED.value());
            describeCaching(etag, response);
        } else if (request.getMethod().equals("HEAD")) {
            describe(result, form, etag, response);
        } else if (result.bytes() <= SMALL_BYTES) {
            byte[] body;
            try (Admission admission = slots.admit(ClientPresence.of(request))) {
                body = cache.get(
                        result.key(),
                        admission,
                        byte[].class,
                        () -> written(result.value().apply(admission), form),
                        bytes -> bytes.length);
            }
            describe(result, form, etag, response);
            response.setContentLength(body.length);
            new MinimumRate(limits).keptBy(response.getOutputStream()).write(body);
        } else {
            try (Admission admission = slots.admit(ClientPresence.of(request))) {
                admission.hold(Work.DOWNLOAD);
                T value = result.value().apply(admission);
                admission.release(Work.QUICK);
                describe(result, form, etag, response);
                // Tomcat cuts what it is given into chunks of this size.
                response.setBufferSize(CHUNK_BYTES);
                form.writer().accept(value, new MinimumRate(limits).keptBy(response.getOutputStream()));
            }
        }
    }

    private static <T> byte[] written(T value, Representation<T> form) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Uncheck.accept(form.writer(), value, bytes);
        return bytes.toByteArray();
    }

    private static void describe(
            PlannedResult<?> result, Representation<?> form, @Nullable String etag, HttpServletResponse response) {
        describeCaching(etag, response);
        describeFile(result.name(), form, response);
        if (result.seed() != null) {
            response.setHeader(SEED_HEADER, Long.toString(result.seed().value()));
        }
    }

    private static void describeFile(String name, Representation<?> form, HttpServletResponse response) {
        response.setContentType(form.mediaType());
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION, "inline; filename=\"" + name + "." + form.extension() + "\"");
        if (BINARY_FILES.contains(form.extension())) {
            // Without this, Swagger UI shows the bytes as text, and saves that text.
            response.setHeader("Content-Description", "File Transfer");
        }
    }

    private static void describeCaching(@Nullable String etag, HttpServletResponse response) {
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        response.setHeader(HttpHeaders.CACHE_CONTROL, etag == null ? "no-store" : "public, max-age=86400");
        if (etag != null) {
            response.setHeader(HttpHeaders.ETAG, etag);
        }
    }
}
