package org.magicsquares.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.magicsquares.service.Answer;
import org.magicsquares.service.MagicProperties;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.ServletWebRequest;
import tools.jackson.databind.json.JsonMapper;

/** Sends an {@link Answer} on the request's own thread, since Spring's streaming bodies are cut off after 30 seconds. */
@Component
class Answers {

    static final String SEED_HEADER = "Magic-Seed";

    private static final int CHUNK_BYTES = 32 * 1024;

    private final MagicProperties limits;
    private final JsonMapper mapper;

    Answers(MagicProperties limits, JsonMapper mapper) {
        this.limits = limits;
        this.mapper = mapper;
    }

    byte[] json(Object value) {
        return mapper.writeValueAsBytes(value);
    }

    void send(Answer answer, HttpServletRequest request, HttpServletResponse response) throws IOException {
        String known = request.getHeader(HttpHeaders.IF_NONE_MATCH);
        if (known != null
                && answer.etag() != null
                && (known.equals("*") || new ServletWebRequest(request).checkNotModified(answer.etag()))) {
            response.setStatus(HttpStatus.NOT_MODIFIED.value());
            describeCaching(answer, response);
        } else if (request.getMethod().equals("HEAD")) {
            describe(answer, response);
        } else {
            try (Answer.Body body = answer.open().get()) {
                describe(answer, response);
                if (body.length() >= 0) {
                    response.setContentLengthLong(body.length());
                } else {
                    // Tomcat cuts what it is given into chunks of this size.
                    response.setBufferSize(CHUNK_BYTES);
                }
                body.writeTo(new Pace(limits).keptBy(response.getOutputStream()));
            }
        }
    }

    private static void describe(Answer answer, HttpServletResponse response) {
        describeCaching(answer, response);
        response.setContentType(answer.mediaType());
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "inline; filename=\"" + answer.fileName() + "\"");
        if (answer.seed() != null) {
            response.setHeader(SEED_HEADER, answer.seed().toString());
        }
    }

    private static void describeCaching(Answer answer, HttpServletResponse response) {
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        response.setHeader(HttpHeaders.CACHE_CONTROL, answer.etag() == null ? "no-store" : "public, max-age=86400");
        if (answer.etag() != null) {
            response.setHeader(HttpHeaders.ETAG, answer.etag());
        }
    }
}
