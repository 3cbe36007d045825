package org.magicsquares.service.upload;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.GridReader;
import org.magicsquares.format.read.Layers;
import org.magicsquares.format.read.Reading;
import org.magicsquares.format.read.batch.BatchReader;
import org.magicsquares.format.read.batch.FileReceiver;
import org.magicsquares.format.read.batch.Glob;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.block.LargeGrid;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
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
        return new GridReader(readLimits(), expected, admission)
                .readOne(new BodyMeter(admission).open(upload), upload.charset(), ifHeld, ifLarge);
    }

    /** Reads one square that may have blanks, and refuses one above an order that is small enough to hold. */
    public Reading<Found.Square> readPuzzle(
            Upload upload, Expected expected, int largestOrder, Refusal tooLarge, Admission admission)
            throws IOException {
        Reading<Found.Square> reading = readOne(
                upload,
                expected,
                held -> held,
                large -> {
                    throw tooLarge;
                },
                admission);
        if (reading.value().grid().order() > largestOrder) {
            throw tooLarge;
        }
        return reading;
    }

    /** @param order the order that the cube must have; null for any */
    public Reading<Layers> readCube(Upload upload, @Nullable Integer order, Admission admission) throws IOException {
        Expected expected = new Expected(Expected.Kind.CUBE, order);
        return new GridReader(readLimits().upToOrder(Layers.LARGEST_ORDER), expected, admission)
                .readCube(new BodyMeter(admission).open(upload), upload.charset());
    }

    /** Reads every file whose name matches, each on its own. */
    public void readAll(
            UploadedFiles files, Expected expected, Glob include, FileReceiver.Factory receivers, Admission admission)
            throws IOException {
        BatchReader reader =
                new BatchReader(readLimits(), limits.maxBatchFiles(), expected, include, admission, receivers);
        BodyMeter meter = new BodyMeter(admission);
        files.forEach((name, upload) -> {
            InputStream in = meter.open(upload);
            reader.read(name, CloseShieldInputStream.wrap(in), upload.charset());
            try {
                // What follows a file's fault counts too.
                IOUtils.consume(in);
                requireWithinLimit(meter.count);
            } catch (Refusal tooLarge) {
                throw BatchReader.reachedIn(requireNonNullElse(name, ""), tooLarge);
            }
        });
    }

    private ReadLimits readLimits() {
        return new ReadLimits(
                Math.min(limits.maxHeldOrder(), limits.maxVerifyOrder()),
                limits.maxVerifyOrder(),
                limits.maxDigits(),
                limits.maxXlsxSize().toBytes(),
                limits.maxBatchSquares(),
                limits.maxBatchCells());
    }

    /** Counts the bytes of one request's files. */
    private final class BodyMeter {
        private final Admission admission;
        private long count;
        private long reported;

        BodyMeter(Admission admission) {
            this.admission = admission;
        }

        InputStream open(Upload upload) throws IOException {
            reach(upload.length());
            InputStream body = new ProxyInputStream(upload.body()) {
                @Override
                protected void afterRead(int bytes) {
                    count += Math.max(0, bytes);
                    reach(count);
                }
            };
            return new SequenceInputStream(
                    new ByteArrayInputStream(body.readNBytes(READ_AHEAD_BYTES)), CloseShieldInputStream.wrap(body));
        }

        private void reach(long bytes) {
            requireWithinLimit(bytes);
            admission.input(Math.max(0, bytes - reported));
            reported = Math.max(reported, bytes);
        }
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
