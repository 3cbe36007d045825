package org.magicsquares.web.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.coyote.ActionCode;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** Answers what Tomcat refuses by itself, such as a malformed address, with problem+json too. */
public final class ProblemValve extends ErrorReportValve {

    private static final String CUT_OFF = ProblemValve.class.getName();

    /** Has the present request's connection dropped, so that an answer which failed after its status never looks whole. */
    static void cutOff() {
        RequestContextHolder.currentRequestAttributes().setAttribute(CUT_OFF, true, RequestAttributes.SCOPE_REQUEST);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        super.invoke(request, response);
        if (request.getAttribute(CUT_OFF) != null) {
            response.getCoyoteResponse().action(ActionCode.CLOSE_NOW, null);
        }
    }

    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        int status = response.getStatus();
        if (status < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        ApiException problem = switch (status) {
            case 408 -> ApiException.tooSlow();
            case 500 -> ApiException.ourFault();
            default ->
                ApiException.of(
                        HttpStatusCode.valueOf(status),
                        "The request is not HTTP that this server takes. Check its method and framing, percent-encode the address, and keep that and the headers under 16 KB.");
        };
        try {
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
            Writer out = response.getReporter();
            if (out != null) {
                out.write(new String(problem.json(), UTF_8));
                response.finishResponse();
            }
        } catch (IOException e) {
            getContainer().getLogger().debug("The client left before its error was sent");
        }
    }
}
