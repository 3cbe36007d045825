package org.magicsquares.format.read.zip;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;

/**
 * The bytes of a zip, of which only so many may be read while it is being opened. Opening reads the headers of its entries,
 * and makes objects of many times their size.
 */
final class RationedChannel extends SeekableInMemoryByteChannel {
    private static final int BYTES_PER_NODE = 16;

    private final Meter meter;
    private final long mostHeaderBytes;
    private long headerBytes;
    private boolean opening = true;

    RationedChannel(byte[] packed, long mostHeaderBytes, Meter meter) {
        super(packed);
        this.meter = meter;
        this.mostHeaderBytes = mostHeaderBytes;
    }

    void endRation() {
        opening = false;
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
        int count = super.read(buffer);
        if (opening && count > 0) {
            countHeader(count);
        }
        return count;
    }

    private void countHeader(int bytes) {
        meter.work(bytes / BYTES_PER_NODE);
        headerBytes += bytes;
        if (headerBytes > mostHeaderBytes) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "The zip or xlsx file takes more than %,d bytes to list its entries, which is the limit. Send less at a time.",
                    mostHeaderBytes);
        }
    }
}
