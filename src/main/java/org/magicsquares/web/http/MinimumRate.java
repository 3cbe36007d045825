package org.magicsquares.web.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.SocketTimeoutException;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.magicsquares.service.capacity.MagicProperties;

/**
 * Cuts off a client that is too slow. It has a credit of time, at most the grace period: waiting for the client spends
 * it, and each byte earns back the time that it would take at the minimum rate.
 */
final class MinimumRate {

    private final long grace;
    private final double nanosPerByte;
    private long credit;
    private long waitingSince;

    MinimumRate(MagicProperties limits) {
        this.grace = limits.clientGrace().toNanos();
        this.nanosPerByte = 1e9 / limits.minBytesPerSecond().toBytes();
        this.credit = grace;
    }

    InputStream keptBy(InputStream in) {
        return new ProxyInputStream(in) {
            @Override
            protected void beforeRead(int bytes) {
                waitingSince = System.nanoTime();
            }

            @Override
            protected void afterRead(int bytes) throws IOException {
                settle(bytes);
            }
        };
    }

    OutputStream keptBy(OutputStream out) {
        return new ProxyOutputStream(out) {
            @Override
            protected void beforeWrite(int bytes) {
                waitingSince = System.nanoTime();
            }

            @Override
            protected void afterWrite(int bytes) throws IOException {
                settle(bytes);
            }
        };
    }

    private void settle(int bytes) throws IOException {
        credit = Math.min(grace, credit - (System.nanoTime() - waitingSince) + (long) (bytes * nanosPerByte));
        if (credit < 0) {
            throw new SocketTimeoutException("The client is too slow");
        }
    }
}
