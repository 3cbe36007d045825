package org.magicsquares.web.http;

import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.time.Duration;
import org.apache.catalina.connector.InputBuffer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.springframework.http.HttpStatus;

/**
 * Sends a refusal at once, then reads on for a while. Many clients look at the answer only when they have sent
 * everything, and closing a socket with bytes unread resets it and loses the answer. A filter cannot do this, because
 * finishing an answer closes the servlet's input.
 */
final class BodyDrain extends ValveBase {

    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration PAUSE = Duration.ofMillis(2);

    BodyDrain() {
        super(true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        getNext().invoke(request, response);
        int status = response.getStatus();
        if (status < HttpStatus.BAD_REQUEST.value()
                || status == HttpStatus.REQUEST_TIMEOUT.value()
                || request.isFinished()) {
            return;
        }
        try {
            response.finishResponse();
            InputBuffer unwanted = new InputBuffer(request.getCoyoteRequest());
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            boolean more = true;
            while (more && System.nanoTime() - deadline < 0) {
                // A blocking read would wait far past the deadline for a client that has stalled.
                if (ClientPresence.available(request, true)) {
                    more = request.getCoyoteRequest().doRead(unwanted) >= 0 && !request.isFinished();
                } else {
                    Uninterruptibles.sleepUninterruptibly(PAUSE);
                }
            }
            if (more) {
                request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
            }
        } catch (IOException e) {
            containerLog.debug("The client left before its body was drained");
        }
    }
}
