package org.magicsquares.service.capacity;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.GridReader;
import org.magicsquares.format.read.Reading;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.block.LargeGrid;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.ReadLimits;
import org.springframework.stereotype.Component;

/** Reads an upload within the limits. It reports the body, and what the grid in it takes. */
@Component
public class UploadReader {

    /** A hang-up shows only after a body's end, and a short body can take seconds to work through. */
    private static final int READ_AHEAD_BYTES = 1 << 20;

    private final MagicProperties limits;

    UploadReader(MagicProperties limits) {
        this.limits = limits;
    }

    /** See {@link GridReader#readOne}. */
    public <T> Reading<T> readOne(
            Upload upload,
            Expected expected,
            Function<Found.Square, T> ifHeld,
            IOFunction<LargeGrid, T> ifLarge,
            Admission admission)
            throws IOException {
        return reader(expected, admission).readOne(metered(upload, admission), upload.charset(), ifHeld, ifLarge);
    }

    /** Reads a file of many squares, and returns its notes. */
    public List<String> readAll(Upload upload, Expected expected, IOConsumer<Found> receiver, Admission admission)
            throws IOException {
        return reader(expected, admission).readAll(metered(upload, admission), upload.charset(), receiver);
    }

    private GridReader reader(Expected expected, Admission admission) {
        ReadLimits readLimits = new ReadLimits(
                Math.min(limits.maxHeldOrder(), limits.maxVerifyOrder()),
                limits.maxVerifyOrder(),
                limits.maxDigits(),
                limits.maxXlsxSize().toBytes(),
                limits.maxBatchSquares(),
                limits.maxBatchCells());
        return new GridReader(readLimits, expected, admission);
    }

    private InputStream metered(Upload upload, Admission admission) throws IOException {
        long declared = Math.max(0, upload.length());
        requireWithinLimit(declared);
        admission.input(declared);
        InputStream body = new ProxyInputStream(upload.body()) {
            private long count;

            @Override
            protected void afterRead(int bytes) {
                count += Math.max(0, bytes);
                requireWithinLimit(count);
                admission.input(count > declared ? Math.max(0, bytes) : 0);
            }
        };
        return new SequenceInputStream(
                new ByteArrayInputStream(body.readNBytes(READ_AHEAD_BYTES)), CloseShieldInputStream.wrap(body));
    }

    private void requireWithinLimit(long bytes) {
        if (bytes > limits.maxBodySize().toBytes()) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "The body is larger than %,d bytes, which is the limit. Send a smaller grid, or a tighter format such as npy.",
                    limits.maxBodySize().toBytes());
        }
    }
}
