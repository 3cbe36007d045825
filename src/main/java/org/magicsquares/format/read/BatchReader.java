package org.magicsquares.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.zip.Zip;

/**
 * Reads the files of one request in turn, and those inside its zips. What is wrong with a named file is that file's
 * fault, and spoils no other. The limits count over them all, and passing one refuses the request.
 */
public final class BatchReader {
    /** A class's zip may hold a student's zip, which may hold a workbook. */
    private static final int DEEPEST_ZIP = 3;

    /** A zip also lists its folders, and what an operating system adds for each file. */
    private static final int ENTRIES_PER_FILE = 4;

    /** Enough to list 10,000 files with long names, and what macOS adds for each. */
    private static final int MOST_HEADER_BYTES = 4 << 20;

    private static final int LONGEST_NAME = 500;
    private static final int NODES_PER_FILE = 500;

    private final GridReader reader;
    private final ReadLimits limits;
    private final int mostFiles;
    private final Meter meter;
    private final BiConsumer<@Nullable String, Found> receiver;
    private final Notes notes = new Notes();
    private int files;
    private long unpackedBytes;

    /** @param receiver is given each square or fault, after the name of its file; once it has refused, it must refuse again */
    public BatchReader(
            ReadLimits limits,
            int mostFiles,
            Expected expected,
            Meter meter,
            BiConsumer<@Nullable String, Found> receiver) {
        this.reader = new GridReader(limits, expected, meter);
        this.limits = limits;
        this.mostFiles = mostFiles;
        this.meter = meter;
        this.receiver = receiver;
    }

    /** @param name null for a body that is the whole request */
    public void read(@Nullable String name, InputStream in, Charset charset) throws IOException {
        read(name, in, charset, 0, (int) (limits.xlsxBytes() / 4));
    }

    /** What was skipped or assumed, each after the name of its file. */
    public List<String> notes() {
        return notes.list();
    }

    /** @param room how many packed bytes may be held, beside those of the zips that this file is in */
    private void read(@Nullable String path, InputStream file, Charset charset, int depth, int room)
            throws IOException {
        String name = path == null ? null : Ascii.truncate(path, LONGEST_NAME, "…");
        InputStream in = new BufferedInputStream(file);
        if (!Body.isZip(in)) {
            readSquares(name, in, charset);
            return;
        }
        byte[] packed = in.readNBytes(room + 1);
        requireAtMost(packed.length, room, "The zip or xlsx file is larger than %,d bytes");
        requireAtMost(
                Zip.mostEntries(packed), (long) ENTRIES_PER_FILE * mostFiles, "The zip has more than %,d entries");
        Zip zip;
        try {
            zip = new Zip(packed, MOST_HEADER_BYTES, meter);
        } catch (IOException damaged) {
            addFault(name, unreadable("The zip or xlsx file is damaged or cut short. Send it again."));
            return;
        }
        unpackedBytes += zip.unpackedBytes();
        requireAtMost(unpackedBytes, limits.xlsxBytes(), "What is zipped unpacks to more than %,d bytes");
        meter.input(zip.unpackedBytes());
        if (zip.isDocument()) {
            readSquares(name, new ByteArrayInputStream(packed), charset);
        } else if (depth == DEEPEST_ZIP) {
            addFault(name, unreadable("The zip is inside too many others. Unpack it."));
        } else {
            readEntries(name, zip, depth + 1, room - packed.length);
        }
    }

    private void readEntries(@Nullable String name, Zip zip, int depth, int room) {
        List<ZipArchiveEntry> entries = zip.files();
        requireFiles(files + entries.size());
        if (entries.isEmpty()) {
            addFault(name, unreadable("The zip holds no files."));
        }
        for (ZipArchiveEntry entry : entries) {
            // The path in a request's own zip stands alone; that in an inner zip follows the inner zip's.
            String path = depth == 1 ? entry.getName() : name + "/" + entry.getName();
            try (InputStream in = zip.open(entry)) {
                read(path, in, UTF_8, depth, room);
            } catch (IOException damaged) {
                addFault(
                        Ascii.truncate(path, LONGEST_NAME, "…"),
                        unreadable(
                                "The file cannot be unpacked: it is damaged, has a password, or is packed in a rare way. Zip it again."));
            }
        }
    }

    private void readSquares(@Nullable String name, InputStream in, Charset charset) throws IOException {
        if (name != null && Body.head(in, 1).isEmpty()) {
            addFault(name, unreadable("The file is empty."));
            return;
        }
        int before = reader.meter().squares();
        try {
            reader.readAll(in, charset, found -> receiver.accept(name, found))
                    .forEach(note -> notes.add(name == null ? note : name + ": " + note));
        } catch (Refusal refusal) {
            if (name == null || refusal.kind() == Refusal.Kind.BUSY) {
                throw refusal;
            }
            reader.meter().recover(new Place("file", files + 1));
            addFault(name, refusal);
            return;
        }
        if (name != null && reader.meter().squares() == before) {
            addFault(name, unreadable("The file holds no squares."));
        } else {
            countFile();
        }
    }

    /** A body with no name has no entry to take its fault, and is refused. */
    private void addFault(@Nullable String name, Refusal why) {
        if (name == null) {
            throw why;
        }
        countFile();
        receiver.accept(name, new Found.Fault(new Place("file", files), null, why, null));
    }

    private void countFile() {
        requireFiles(++files);
        meter.work(NODES_PER_FILE);
    }

    private void requireFiles(int count) {
        requireAtMost(count, mostFiles, "There are more than %,d files");
    }

    private static void requireAtMost(long count, long limit, String excess) {
        if (count > limit) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE, excess + ", which is the limit. Send less at a time.", limit);
        }
    }

    private static Refusal unreadable(String reason) {
        return new Refusal(Refusal.Kind.UNREADABLE_GRID, reason);
    }
}
