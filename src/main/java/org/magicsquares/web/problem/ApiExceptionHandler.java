package org.magicsquares.web.problem;

import com.google.common.base.Throwables;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.List;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.magicsquares.algorithm.square.Refusal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Turns every failure into problem+json, whatever {@code Accept} said. */
@RestControllerAdvice
class ApiExceptionHandler {

    private static final Logger LOG = LoggerFactory.getLogger(ApiExceptionHandler.class);

    @ExceptionHandler
    void refused(Refusal refusal, HttpServletResponse response) throws IOException {
        send(ApiException.of(refusal), response);
    }

    @ExceptionHandler
    void invalid(ApiException problem, HttpServletResponse response) throws IOException {
        send(problem, response);
    }

    @ExceptionHandler(InvalidParameterException.class)
    void undecodable(HttpServletResponse response) throws IOException {
        send(
                ApiException.invalidParameter(
                        "The query cannot be decoded. Write it as name=value pairs in UTF-8, with %%25 for a percent sign."),
                response);
    }

    @ExceptionHandler
    void unmatched(HttpRequestMethodNotSupportedException failure, HttpServletResponse response) throws IOException {
        String allowed = failure.getHeaders().getFirst(HttpHeaders.ALLOW);
        response.setHeader(HttpHeaders.ALLOW, allowed);
        send(
                ApiException.of(
                        failure.getStatusCode(),
                        "This route does not take that HTTP method. Use %s.",
                        String.valueOf(allowed)),
                response);
    }

    /** The service reads and writes nothing but the connection, so any trouble with I/O is the client's. */
    @ExceptionHandler
    void other(Exception failure, HttpServletResponse response) throws IOException {
        List<Throwable> causes = Throwables.getCausalChain(failure);
        if (failure instanceof ErrorResponse known && known.getStatusCode().is4xxClientError()) {
            send(
                    ApiException.of(
                            known.getStatusCode(),
                            switch (known.getStatusCode().value()) {
                                case 404 -> "There is nothing at this address. /swagger-ui.html lists the routes.";
                                case 406 ->
                                    "Nothing that Accept asks for can be written here. Accept application/json.";
                                default -> "The request cannot be understood. /swagger-ui.html describes each route.";
                            }),
                    response);
        } else if (causes.stream().anyMatch(SocketTimeoutException.class::isInstance)) {
            send(ApiException.tooSlow(), response);
        } else if (causes.stream().anyMatch(IOException.class::isInstance)) {
            send(
                    ApiException.unreadableGrid(
                            "The body is cut short, or its multipart framing or its encoding is broken. Send it again."),
                    response);
        } else {
            LOG.error("A request failed", failure);
            send(ApiException.ourFault(), response);
        }
    }

    private static void send(ApiException problem, HttpServletResponse response) throws IOException {
        if (response.isCommitted()) {
            ProblemValve.cutOff();
            return;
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
}
