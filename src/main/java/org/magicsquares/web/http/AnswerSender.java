package org.magicsquares.web.http;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.ResultCache;
import org.magicsquares.service.capacity.Slots;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;

/**
 * Computes and sends each handler's {@link Answer} under one {@link Admission}, so that its slots are held until the last
 * byte. It writes on the request's own thread, since Spring's streaming bodies are cut off after 30 seconds.
 */
@Component
class AnswerSender implements HandlerMethodReturnValueHandler {
    static final String SEED_HEADER = "Magic-Seed";

    private static final String ANY_TAG = "*";
    private static final int CHUNK_BYTES = 32 * 1024;

    /**
     * An answer that is ready to send. It has its ETag with it, so that one from the cache is not hashed again.
     *
     * @param length -1 if it is streamed
     */
    private record Body(
            IOConsumer<OutputStream> writer,
            int length,
            @Nullable String etag) {}

    private final MagicProperties limits;
    private final ResultCache cache;
    private final Slots slots;
    private final EntityTags tags;

    AnswerSender(MagicProperties limits, ResultCache cache, Slots slots, EntityTags tags) {
        this.limits = limits;
        this.cache = cache;
        this.slots = slots;
        this.tags = tags;
    }

    @Override
    public boolean supportsReturnType(MethodParameter type) {
        return type.getParameterType() == Answer.class;
    }

    @Override
    public void handleReturnValue(
            @Nullable Object value, MethodParameter type, ModelAndViewContainer model, NativeWebRequest exchange)
            throws IOException {
        model.setRequestHandled(true);
        Answer<?> answer = (Answer<?>) requireNonNull(value);
        HttpServletRequest request = requireNonNull(exchange.getNativeRequest(HttpServletRequest.class));
        HttpServletResponse response = requireNonNull(exchange.getNativeResponse(HttpServletResponse.class));
        if (hasCurrentTag(answer, request)) {
            sendNotModified(answer, response);
        } else if (hasAnyVersion(answer, request)) {
            refuseAsGetWould(answer, request, response);
            sendNotModified(answer, response);
        } else if (request.getMethod().equals("HEAD")) {
            refuseAsGetWould(answer, request, response);
            describe(answer, etag(answer), response);
        } else {
            try (Admission admission = slots.admit(ClientPresence.of(request))) {
                Body body = compute(answer, admission, response);
                admission.startSending();
                describe(answer, body.etag(), response);
                response.setContentLength(body.length());
                body.writer().accept(new MinimumRate(limits).keptBy(response.getOutputStream()));
            }
        }
    }

    /** Whether the client has this very answer. A refusal has no ETag, so this also proves that there is an answer. */
    private boolean hasCurrentTag(Answer<?> answer, HttpServletRequest request) {
        String known = request.getHeader(HttpHeaders.IF_NONE_MATCH);
        if (known == null || known.equals(ANY_TAG) || !isRepeatable(answer)) {
            return false;
        }
        return new ServletWebRequest(request).checkNotModified(requireNonNull(etag(answer)));
    }

    /** Whether the client wants no body if there is an answer at all. */
    private static boolean hasAnyVersion(Answer<?> answer, HttpServletRequest request) {
        return ANY_TAG.equals(request.getHeader(HttpHeaders.IF_NONE_MATCH)) && isRepeatable(answer);
    }

    private static boolean isRepeatable(Answer<?> answer) {
        return answer.plan() != null && answer.plan().isRepeatable();
    }

    /** For a reply with no body. An answer that may yet be refused is made, and a sure one costs nothing. */
    private void refuseAsGetWould(Answer<?> answer, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        if (answer.plan() != null && !answer.plan().isSure()) {
            try (Admission admission = slots.admit(ClientPresence.of(request))) {
                compute(answer, admission, response);
            }
        }
    }

    private void sendNotModified(Answer<?> answer, HttpServletResponse response) {
        response.setStatus(HttpStatus.NOT_MODIFIED.value());
        describeCaching(etag(answer), response);
    }

    private @Nullable String etag(Answer<?> answer) {
        return answer.plan() == null ? null : tags.of(answer.plan().key().toString());
    }

    /** A small planned result comes from the cache, and a large one takes a download's slot. */
    private Body compute(Answer<?> answer, Admission admission, HttpServletResponse response) throws IOException {
        PlannedResult<?> plan = answer.plan();
        if (plan == null) {
            return body(answer, admission);
        }
        if (!Admission.isSmall(plan.bytes())) {
            admission.startDownload();
            // Tomcat cuts what it is given into chunks of this size.
            response.setBufferSize(CHUNK_BYTES);
            return body(answer, admission);
        }
        Body cached = cache.get(plan.key(), admission, () -> Uncheck.get(() -> body(answer, admission)), Body::length);
        // The cache accounts for these bytes, so a slow reader need not keep a slot.
        admission.close();
        return cached;
    }

    private Body body(Answer<?> answer, Admission admission) throws IOException {
        IOConsumer<OutputStream> writer = answer.work().apply(admission);
        admission.work(answer.format().startingNodes());
        if (answer.streamed()) {
            return new Body(writer, -1, etag(answer));
        }
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        writer.accept(whole);
        byte[] bytes = whole.toByteArray();
        return new Body(out -> out.write(bytes), bytes.length, etag(answer));
    }

    private static void describe(Answer<?> answer, @Nullable String etag, HttpServletResponse response) {
        Format format = answer.format();
        PlannedResult<?> plan = answer.plan();
        // Only a user's own cells can be other than ASCII.
        boolean anyText = plan == null && format.mediaType().startsWith("text/");
        response.setContentType(format.mediaType() + (anyText ? ";charset=UTF-8" : ""));
        if (answer.name() != null) {
            response.setHeader(
                    HttpHeaders.CONTENT_DISPOSITION, "inline; filename=\"" + answer.name() + "." + format.id() + "\"");
        }
        if (format == Format.PDF || format == Format.NPY || format == Format.ZIP) {
            // Without this, Swagger UI shows the bytes as text, and saves that text.
            response.setHeader("Content-Description", "File Transfer");
        }
        if (plan != null) {
            describeCaching(plan.isRepeatable() ? etag : null, response);
            if (plan.seed() != null) {
                response.setHeader(SEED_HEADER, Long.toString(plan.seed().value()));
            }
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
