package org.magicsquares.service.capacity;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.GridReader;
import org.magicsquares.format.read.Reading;
import org.magicsquares.format.read.row.ReadLimits;
import org.springframework.stereotype.Component;

/** Reads an upload within the limits. A body takes a slot as soon as it is known to be large. */
@Component
public class UploadReader {

    private static final long SMALL_BYTES = 32 * 1024;

    public interface Use<T> {
        T apply(Reading reading) throws IOException;
    }

    private final MagicProperties limits;
    private final Slots slots;

    UploadReader(MagicProperties limits, Slots slots) {
        this.limits = limits;
        this.slots = slots;
    }

    /** Keeps the slot until {@code use} has finished, since the grid takes memory until then. */
    public <T> T read(Upload upload, boolean puzzle, Use<T> use) throws IOException {
        ReadLimits readLimits = new ReadLimits(
                Math.min(limits.maxHeldOrder(), limits.maxVerifyOrder()),
                limits.maxVerifyOrder(),
                limits.maxDigits(),
                limits.maxXlsxSize().toBytes());
        try (Metered body = new Metered(upload.body())) {
            body.reach(upload.length());
            try (Reading reading = GridReader.read(body, upload.charset(), readLimits, puzzle, body::takeSlot)) {
                return use.apply(reading);
            }
        }
    }

    private final class Metered extends ProxyInputStream {
        private long count;
        private Slots.Slot slot = Slots.Slot.NONE;

        Metered(InputStream body) {
            super(body);
        }

        @Override
        protected void afterRead(int bytes) {
            count += Math.max(0, bytes);
            reach(count);
        }

        void reach(long bytes) {
            if (bytes > limits.maxBodySize().toBytes()) {
                throw new Refusal(
                        Refusal.Kind.BODY_TOO_LARGE,
                        "The body is larger than %,d bytes, which is the limit. Send a smaller grid, or a tighter format such as npy.",
                        limits.maxBodySize().toBytes());
            }
            if (bytes > SMALL_BYTES) {
                takeSlot();
            }
        }

        void takeSlot() {
            if (slot == Slots.Slot.NONE) {
                slot = slots.take(Slots.Work.UPLOAD);
            }
        }

        /** The body itself stays open: what is left of it is the server's to drain. */
        @Override
        public void close() {
            slot.close();
        }
    }
}
