package org.magicsquares.web.http;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.commons.io.function.Uncheck;
import org.apache.coyote.ActionCode;

/**
 * Lets a request ask whether its client has hung up. The servlet API tells that only on a write, and a search writes
 * nothing until it ends.
 */
final class ClientPresence extends ValveBase {
    private static final String ATTRIBUTE = ClientPresence.class.getName();

    ClientPresence() {
        super(true);
    }

    static BooleanSupplier of(HttpServletRequest request) {
        return () -> ((BooleanSupplier) requireNonNull(request.getAttribute(ATTRIBUTE))).getAsBoolean();
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        request.setAttribute(ATTRIBUTE, (BooleanSupplier) () -> Uncheck.get(() -> isThere(request)));
        getNext().invoke(request, response);
    }

    /**
     * Whether the client is still connected. After a hang-up, each attempt to read says that a byte is available, yet
     * Tomcat's buffer stays empty. A pipelined request differs, as it is read once and then held. While any of the body is
     * unread the socket is left alone, since reading the body will show a hang-up, and looking here could overwrite it.
     */
    private static boolean isThere(Request request) throws IOException {
        if (!request.isFinished() || request.getInputStream().available() > 0) {
            return true;
        }
        boolean first = available(request, true);
        return !first || !available(request, true) || available(request, false);
    }

    /** Never blocks. Without {@code read}, it looks only at what Tomcat holds already. */
    static boolean available(Request request, boolean read) {
        request.getCoyoteRequest().action(ActionCode.AVAILABLE, read);
        return request.getCoyoteRequest().getAvailable() > 0;
    }
}
