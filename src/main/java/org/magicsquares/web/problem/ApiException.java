package org.magicsquares.web.problem;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.net.URI;
import java.util.List;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.json.ProblemDetailJacksonMixin;
import org.springframework.web.ErrorResponseException;
import tools.jackson.databind.json.JsonMapper;

/** An error that the web layer itself finds: in the query, the headers or the framing of the body. */
public final class ApiException extends ErrorResponseException {
    private static final long serialVersionUID = 1;

    /** An option as the API names it, and values of it that would work. */
    private record WayOut(String parameter, List<String> values) {}

    private ApiException(HttpStatusCode status, String type, String detail) {
        super(status);
        setType(URI.create("urn:magic-squares:" + type));
        setTitle(Words.capitalised(type.replace('-', ' ')));
        setDetail(detail);
    }

    public static ApiException invalidParameter(String template, Object... arguments) {
        return new ApiException(HttpStatus.BAD_REQUEST, "invalid-parameter", Words.format(template, arguments));
    }

    /** @param fault what is wrong with a parameter's value, as a sentence that lacks its subject */
    public static ApiException invalidValue(String parameter, String fault, Object... arguments) {
        String rest = Words.format(fault, arguments);
        return invalidParameter("%s %s", parameter, rest)
                .withCause("It " + rest, List.of(new WayOut(parameter, List.of())));
    }

    /** With more in its detail, but not in its cause. */
    public ApiException advising(String more) {
        setDetail(getBody().getDetail() + more);
        return this;
    }

    /** With words before its detail, such as the part of a body that it is about. */
    public ApiException within(String part) {
        setDetail(part + ": " + getBody().getDetail());
        return this;
    }

    /** For a front end that has its own names for the parameters. */
    private ApiException withCause(String cause, List<WayOut> waysOut) {
        getBody().setProperty("cause", cause);
        getBody().setProperty("waysOut", waysOut);
        return this;
    }

    public static ApiException unreadableGrid(String detail) {
        return new ApiException(HttpStatus.BAD_REQUEST, "unreadable-grid", detail);
    }

    /** An error of HTTP itself, which is named after its status. */
    public static ApiException of(HttpStatusCode status, String template, Object... arguments) {
        return new ApiException(
                status,
                status instanceof HttpStatus known ? Words.id(known) : "error",
                Words.format(template, arguments));
    }

    static ApiException of(Refusal refusal) {
        HttpStatus status = switch (refusal.kind()) {
            case INVALID_PARAMETER, UNREADABLE_GRID -> HttpStatus.BAD_REQUEST;
            case UNKNOWN_FIGURE -> HttpStatus.NOT_FOUND;
            case BODY_TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case BUSY -> HttpStatus.SERVICE_UNAVAILABLE;
            default -> HttpStatus.UNPROCESSABLE_CONTENT;
        };
        return new ApiException(status, Words.id(refusal.kind()), RefusalWording.detail(refusal))
                .withCause(
                        refusal.detail(),
                        refusal.waysOut().stream().map(ApiException::named).toList());
    }

    private static WayOut named(Refusal.WayOut way) {
        return switch (way.option()) {
            case ORDER -> new WayOut("n", way.values());
            case MAX_SUM -> new WayOut("maxSum", way.values());
            case PER_PAGE -> new WayOut("perPage", way.values());
            case BATCH -> new WayOut("route", List.of("/squares/verify/batch"));
            default -> new WayOut(Words.id(way.option()), way.values());
        };
    }

    public static ApiException tooSlow() {
        String detail = "The body stalled or came too slowly. Send it again, over a steadier connection.";
        return new ApiException(HttpStatus.REQUEST_TIMEOUT, "too-slow", detail);
    }

    static ApiException ourFault() {
        return of(
                HttpStatus.INTERNAL_SERVER_ERROR,
                "The service failed, through no fault of the request. The failure has been logged.");
    }

    /** Written here and not by Spring MVC, which is absent in Tomcat's valves and would obey {@code Accept}. */
    byte[] json() {
        return ProblemJson.MAPPER.writeValueAsBytes(getBody());
    }

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    @JsonPropertyOrder({"type", "title", "status", "detail"})
    private interface ProblemJson extends ProblemDetailJacksonMixin {
        JsonMapper MAPPER = JsonMapper.builder()
                .addMixIn(ProblemDetail.class, ProblemJson.class)
                .build();
    }
}
