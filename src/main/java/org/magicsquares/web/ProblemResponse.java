package org.magicsquares.web;

import io.swagger.v3.oas.annotations.media.Schema;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.springframework.http.HttpStatus;
import tools.jackson.databind.json.JsonMapper;

/** An error, as RFC 9457 has it. */
@Schema(name = "Problem", description = "An error, as RFC 9457 has it.")
record ProblemResponse(
        @Schema(
                description = "Names the kind of error, and never changes.",
                example = "urn:magic-squares:unsupported-order")
        String type,

        @Schema(description = "The kind of error in words.") String title,
        @Schema(description = "The HTTP status.") int status,
        @Schema(description = "The cause and the way out.") String detail) {

    static final ProblemResponse TOO_SLOW = of(new Refusal(
            Refusal.Kind.TOO_SLOW, "The body stalled or came too slowly. Send it again, over a steadier connection."));
    static final ProblemResponse OUR_FAULT = of(
            HttpStatus.INTERNAL_SERVER_ERROR.value(),
            "The service failed, through no fault of the request. The failure has been logged.");

    static ProblemResponse of(Refusal refusal) {
        return of(statusOf(refusal.kind()).value(), Words.id(refusal.kind()), refusal.detail());
    }

    /** An error that the framework or the server found, which has only a status to go by. */
    static ProblemResponse of(int status, String detail) {
        HttpStatus known = HttpStatus.resolve(status);
        return of(status, known == null ? "error" : Words.id(known), detail);
    }

    private static ProblemResponse of(int status, String kind, String detail) {
        return new ProblemResponse(
                "urn:magic-squares:" + kind, Words.capitalised(kind.replace('-', ' ')), status, detail);
    }

    byte[] json() {
        return JsonMapper.shared().writeValueAsBytes(this);
    }

    private static HttpStatus statusOf(Refusal.Kind kind) {
        return switch (kind) {
            case INVALID_PARAMETER, UNREADABLE_GRID -> HttpStatus.BAD_REQUEST;
            case NOT_ACCEPTABLE -> HttpStatus.NOT_ACCEPTABLE;
            case TOO_SLOW -> HttpStatus.REQUEST_TIMEOUT;
            case BODY_TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case UNSUPPORTED_MEDIA_TYPE -> HttpStatus.UNSUPPORTED_MEDIA_TYPE;
            case NO_SUCH_SQUARE,
                    UNSUPPORTED_ORDER,
                    FAILING_MOVES,
                    UNREACHABLE_SUM,
                    NUMBERS_TOO_LARGE,
                    TOO_MANY_CELLS,
                    NOT_SQUARE,
                    BLANK_CELLS,
                    WRONG_NUMBER_COUNT,
                    NO_STEPS,
                    NO_SUCH_PUZZLE,
                    OVER_BUDGET -> HttpStatus.UNPROCESSABLE_CONTENT;
            case BUSY -> HttpStatus.SERVICE_UNAVAILABLE;
        };
    }
}
