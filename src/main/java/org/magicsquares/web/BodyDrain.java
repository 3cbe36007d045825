package org.magicsquares.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Sends a refusal at once, then reads on for a while. Many clients look at the answer only when they have sent
 * everything, and closing a socket with bytes unread resets it and loses the answer.
 */
@Component
class BodyDrain extends OncePerRequestFilter {

    private static final Duration PATIENCE = Duration.ofSeconds(5);

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getContentLengthLong() <= 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        chain.doFilter(request, response);
        ServletInputStream body = request.getInputStream();
        if (body.isFinished() || response.getStatus() == HttpStatus.REQUEST_TIMEOUT.value()) {
            return;
        }
        try {
            response.flushBuffer();
            byte[] unwanted = new byte[16 * 1024];
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            boolean more = true;
            while (more && System.nanoTime() - deadline < 0) {
                more = body.read(unwanted) >= 0;
            }
        } catch (IOException e) {
            logger.debug("The client left before its body was drained");
        }
    }
}
