package org.magicsquares.web.problem;

import com.google.common.base.Throwables;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.SocketTimeoutException;
import org.apache.coyote.CloseNowException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.magicsquares.algorithm.square.Refusal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Turns every failure into problem+json, whatever {@code Accept} said. */
@RestControllerAdvice
class ApiExceptionHandler {

    private static final Logger LOG = LoggerFactory.getLogger(ApiExceptionHandler.class);

    @ExceptionHandler
    void handle(Exception failure, HttpServletResponse response) throws Exception {
        if (response.isCommitted()) {
            // The status has gone. Passing the failure on makes Tomcat drop the connection, so that a cut answer never
            // looks whole.
            if (isClients(failure)) {
                throw new Abort(failure);
            }
            throw failure;
        }
        ApiException problem = describe(failure);
        if (failure instanceof ErrorResponse known) {
            known.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        }
        if (problem.getStatusCode() == HttpStatus.SERVICE_UNAVAILABLE) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "1");
        }
        byte[] json = problem.json();
        response.resetBuffer();
        response.setStatus(problem.getStatusCode().value());
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.setContentLength(json.length);
        response.getOutputStream().write(json);
    }

    private static ApiException describe(Exception failure) {
        if (failure instanceof ApiException own) {
            return own;
        }
        if (failure instanceof Refusal refusal) {
            return ApiException.of(refusal);
        }
        if (failure instanceof InvalidParameterException) {
            return ApiException.invalidParameter(
                    "The query cannot be decoded. Write it as name=value pairs in UTF-8, with %%25 for a percent sign.");
        }
        if (failure instanceof ErrorResponse known && known.getStatusCode().is4xxClientError()) {
            return ApiException.of(
                    known.getStatusCode(),
                    switch (known.getStatusCode().value()) {
                        case 404 -> "There is nothing at this address. /swagger-ui.html lists the routes.";
                        case 405 ->
                            "This route does not take that HTTP method. Use "
                                    + known.getHeaders().getFirst(HttpHeaders.ALLOW) + ".";
                        case 406 -> "Nothing that Accept asks for can be written here. Accept application/json.";
                        default -> "The request cannot be understood. /swagger-ui.html describes each route.";
                    });
        }
        if (Throwables.getCausalChain(failure).stream().anyMatch(SocketTimeoutException.class::isInstance)) {
            return ApiException.tooSlow();
        }
        if (failure instanceof IOException) {
            return ApiException.unreadableGrid(
                    "The body is cut short, or its multipart framing or its encoding is broken. Send it again.");
        }
        LOG.error("A request failed", failure);
        return ApiException.ourFault();
    }

    /** The service reads and writes nothing but the connection, so any trouble with I/O is the client's. */
    private static boolean isClients(Exception failure) {
        return Throwables.getCausalChain(failure).stream().anyMatch(IOException.class::isInstance);
    }

    /** Tomcat drops the connection for this one without logging it, and Spring passes it on without a warning. */
    private static final class Abort extends CloseNowException {
        private static final long serialVersionUID = 1;

        Abort(Exception cause) {
            super(cause);
        }
    }
}
