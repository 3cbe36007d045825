package org.magicsquares.format.read.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.Body;
import org.magicsquares.format.read.GridReader;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.zip.Zip;

/**
 * Reads the files of one request in turn, and those inside its zips. Each named file has a reader and limits of its own, so
 * whatever is wrong with it harms no other. The files that are within their limits also count together, and a refusal of them
 * all names the file in which it came. A raw body has no entry to take its fault, so its fault refuses the request.
 */
public final class BatchReader {

    /** A class's zip may hold a student's zip, which may hold a workbook. */
    private static final int DEEPEST_ZIP = 3;

    /** Enough to list 10,000 files with long names, and what macOS adds for each. */
    private static final int MOST_HEADER_BYTES = 4 << 20;

    private static final Set<Refusal.Kind> PAST_A_LIMIT =
            EnumSet.of(Refusal.Kind.BODY_TOO_LARGE, Refusal.Kind.TOO_MANY_CELLS, Refusal.Kind.NUMBERS_TOO_LARGE);

    /**
     * A file that is about to be read.
     *
     * @param depth how many zips it is in
     * @param room how many packed bytes may be held, beside those of the zips that it is in
     * @param unpackedBytes its size, if it is in a zip; else 0
     */
    private record Incoming(FilePath path, InputStream in, Charset charset, int depth, int room, long unpackedBytes) {}

    private final ReadLimits limits;
    private final Expected expected;
    private final Glob include;
    private final Meter meter;
    private final FileReceiver.Factory receivers;
    private final BatchLimits together;
    private final Multiset<List<String>> paths = HashMultiset.create();

    private final Set<FilePath> folders = new HashSet<>();

    public BatchReader(
            ReadLimits limits,
            int mostFiles,
            Expected expected,
            Glob include,
            Meter meter,
            FileReceiver.Factory receivers) {
        this.limits = limits;
        this.expected = expected;
        this.include = include;
        this.meter = meter;
        this.receivers = receivers;
        this.together = new BatchLimits(limits, mostFiles, meter);
    }

    /** @param name null for a body that is the whole request */
    public void read(@Nullable String name, InputStream in, Charset charset) throws IOException {
        FilePath path = name == null ? FilePath.RAW_BODY : FilePath.ofPart(name);
        if (admits(path)) {
            read(new Incoming(unique(path), in, charset, 0, (int) (limits.xlsxBytes() / 4), 0));
        }
    }

    /** Whether a file is to be read. A zip is opened whatever its name, since the files in it may match. */
    private boolean admits(FilePath path) {
        meter.work(1);
        if (path.isNobodysWork()) {
            addFolderOf(path);
            return false;
        }
        boolean isZip = path.ownName().toLowerCase(Locale.ROOT).endsWith(".zip");
        if (!path.isNamed() || isZip || include.matches(path.ownName())) {
            return true;
        }
        forWholeRequest(path, together::countFile);
        receivers.leaveOut(path);
        return false;
    }

    /** A pupil whose folder has nothing to read is still a pupil. */
    private void addFolderOf(FilePath path) {
        FilePath folder = path.ownFolder();
        if (folders.add(folder)) {
            forWholeRequest(path, together::countFolder);
            receivers.addFolder(folder);
        }
    }

    private FilePath unique(FilePath path) {
        int earlier = paths.add(path.steps(), 1);
        return earlier == 0 ? path : unique(path.numbered(earlier + 1));
    }

    private void read(Incoming file) throws IOException {
        InputStream in = Body.peekable(file.in);
        if (Body.isZip(in)) {
            readZip(file, in);
        } else if (file.path.isNamed() && Body.isEmpty(in)) {
            fail(file.path, unreadable("The file is empty."));
        } else {
            readSquares(file, in, file.unpackedBytes);
        }
    }

    private void readZip(Incoming file, InputStream in) throws IOException {
        byte[] packed = in.readNBytes(file.room + 1);
        Zip zip;
        try {
            zip = open(packed, file.room);
        } catch (Refusal refusal) {
            fail(file.path, refusal);
            return;
        }
        meter.input(zip.unpackedBytes());
        if (zip.isDocument()) {
            readSquares(file, new ByteArrayInputStream(packed), file.unpackedBytes + zip.unpackedBytes());
        } else if (file.depth == DEEPEST_ZIP) {
            fail(file.path, unreadable("The zip is inside too many others. Unpack it."));
        } else {
            forWholeRequest(file.path, () -> together.countUnpacked(file.unpackedBytes));
            readEntries(file, zip, file.room - packed.length);
        }
    }

    private Zip open(byte[] packed, int room) {
        together.requireRoomToOpen(packed, room);
        try {
            return new Zip(packed, MOST_HEADER_BYTES, meter);
        } catch (IOException damaged) {
            throw unreadable("The zip or xlsx file is damaged or cut short. Send it again.");
        }
    }

    private void readEntries(Incoming outer, Zip zip, int room) {
        for (ZipArchiveEntry folder : zip.folders()) {
            addFolderOf(outer.path.inside(Zip.nameOf(folder), outer.depth == 0).asFolder());
        }
        boolean holdsAFile = false;
        for (ZipArchiveEntry entry : zip.files()) {
            FilePath path = outer.path.inside(Zip.nameOf(entry), outer.depth == 0);
            holdsAFile = holdsAFile || !path.isNobodysWork();
            if (admits(path)) {
                readEntry(zip, entry, unique(path), outer.depth + 1, room);
            }
        }
        if (!holdsAFile) {
            fail(outer.path, unreadable("The zip holds no files."));
        }
    }

    private void readEntry(Zip zip, ZipArchiveEntry entry, FilePath path, int depth, int room) {
        if (entry.getSize() > limits.xlsxBytes()) {
            fail(path, BatchLimits.tooLarge("It unpacks to more than %,d bytes", limits.xlsxBytes()));
            return;
        }
        try (InputStream in = zip.open(entry)) {
            read(new Incoming(path, in, UTF_8, depth, room, entry.getSize()));
        } catch (IOException damaged) {
            fail(
                    path,
                    unreadable(
                            "The file cannot be unpacked: it is damaged, has a password, or is packed in a rare way. Zip it again."));
        }
    }

    private void readSquares(Incoming file, InputStream in, long unpacked) throws IOException {
        FileReceiver receiver = receivers.open(file.path, together.nextPlace());
        GridReader reader = new GridReader(limits, expected, meter);
        if (file.path.isNamed()) {
            reader.meter().limitLinesBetweenSquares();
        }
        Refusal fault = readUntilFault(reader, in, file.charset, receiver);
        if (fault != null) {
            throwUnlessOwnFault(file.path, fault);
            if (PAST_A_LIMIT.contains(fault.kind())) {
                endTooLong(file.path, receiver, fault);
                return;
            }
        }
        forWholeRequest(file.path, () -> {
            together.countFile();
            together.countUnpacked(unpacked);
            together.countContents(reader.meter());
            if (fault == null) {
                receiver.end(reader.notes());
            } else {
                receiver.endInFault(fault, reader.notes());
            }
        });
    }

    /** Null if the file was read to its end. */
    private static @Nullable Refusal readUntilFault(
            GridReader reader, InputStream in, Charset charset, FileReceiver receiver) throws IOException {
        try {
            reader.readAll(in, charset, receiver::add);
            return null;
        } catch (Refusal fault) {
            return fault;
        }
    }

    /** Ends a file of which nothing could be read. */
    private void fail(FilePath path, Refusal why) {
        FileReceiver receiver = receivers.open(path, together.nextPlace());
        throwUnlessOwnFault(path, why);
        if (PAST_A_LIMIT.contains(why.kind())) {
            endTooLong(path, receiver, why);
            return;
        }
        forWholeRequest(path, () -> {
            together.countFile();
            receiver.endInFault(why, new Notes());
        });
    }

    private void endTooLong(FilePath path, FileReceiver receiver, Refusal why) {
        forWholeRequest(path, () -> {
            together.countFile();
            receiver.endTooLong(why);
        });
    }

    /** A raw body has no entry to take its fault, and a busy service is no fault of any file. Both refuse the request. */
    private static void throwUnlessOwnFault(FilePath path, Refusal why) {
        if (!path.isNamed() || why.kind() == Refusal.Kind.BUSY) {
            throw why;
        }
    }

    /** Runs what may refuse the whole request, and adds to its refusal the file that had been reached. */
    private static void forWholeRequest(FilePath path, Runnable counting) {
        try {
            counting.run();
        } catch (Refusal refusal) {
            throw reachedIn(String.join("/", path.steps()), refusal);
        }
    }

    /** @param file empty for a raw body */
    public static Refusal reachedIn(String file, Refusal refusal) {
        boolean namesNoFile = file.isEmpty() || refusal.kind() == Refusal.Kind.BUSY;
        return namesNoFile ? refusal : refusal.within("In the file " + file);
    }

    private static Refusal unreadable(String reason) {
        return new Refusal(Refusal.Kind.UNREADABLE_GRID, reason);
    }
}
