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
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.zip.Zip;

/**
 * Reads the files of one request in turn, and those inside its zips. Each named file has a reader and limits of its own, so
 * whatever is wrong with it harms no other. The files that are within their limits also count together, and a refusal of them
 * all names the file in which it came. A raw body has no entry to take its fault, so its fault refuses the request.
 */
public final class BatchReader {

    /** A class's zip may hold a student's zip, which may hold a workbook. */
    private static final int DEEPEST_ZIP = 3;

    /** A zip also lists its folders, and what an operating system adds for each file. */
    private static final int ENTRIES_PER_FILE = 4;

    /** Enough to list 10,000 files with long names, and what macOS adds for each. */
    private static final int MOST_HEADER_BYTES = 4 << 20;

    private static final int NODES_PER_FILE = 500;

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
    private final int mostFiles;
    private final Expected expected;
    private final Glob include;
    private final Meter meter;
    private final FileReceiver.Factory receivers;
    private final ReadMeter allFiles;
    private final Multiset<List<String>> paths = HashMultiset.create();

    private final Set<FilePath> folders = new HashSet<>();
    private int files;
    private long unpackedBytes;

    public BatchReader(
            ReadLimits limits,
            int mostFiles,
            Expected expected,
            Glob include,
            Meter meter,
            FileReceiver.Factory receivers) {
        this.limits = limits;
        this.mostFiles = mostFiles;
        this.expected = expected;
        this.include = include;
        this.meter = meter;
        this.receivers = receivers;
        this.allFiles = new ReadMeter(limits, true, meter);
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
        forWholeRequest(path, this::countFile);
        receivers.leaveOut(path);
        return false;
    }

    /** A pupil whose folder has nothing to read is still a pupil. */
    private void addFolderOf(FilePath path) {
        FilePath folder = path.ownFolder();
        if (folders.add(folder)) {
            long most = (long) ENTRIES_PER_FILE * mostFiles;
            forWholeRequest(path, () -> requireAtMost(folders.size(), most, "There are more than %,d folders"));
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
            forWholeRequest(file.path, () -> countUnpacked(file.unpackedBytes));
            readEntries(file, zip, file.room - packed.length);
        }
    }

    private Zip open(byte[] packed, int room) {
        requireAtMost(packed.length, room, "The zip or xlsx file is larger than %,d bytes");
        requireAtMost(
                Zip.mostEntries(packed), (long) ENTRIES_PER_FILE * mostFiles, "The zip has more than %,d entries");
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
            fail(path, tooLarge("It unpacks to more than %,d bytes", limits.xlsxBytes()));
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
        FileReceiver receiver = receivers.open(file.path, nextPlace());
        GridReader reader = new GridReader(limits, expected, meter);
        if (file.path.isNamed()) {
            reader.meter().limitLinesBetweenSquares();
        }
        Refusal fault = null;
        try {
            reader.readAll(in, file.charset, receiver::add);
        } catch (Refusal refusal) {
            fault = refusal;
        }
        if (fault != null && isPastALimit(file.path, fault)) {
            endTooLong(file.path, receiver, fault);
            return;
        }
        Refusal why = fault;
        forWholeRequest(file.path, () -> {
            countFile();
            countUnpacked(unpacked);
            allFiles.addFile(reader.meter());
            if (why == null) {
                receiver.end(reader.notes());
            } else {
                receiver.endInFault(why, reader.notes());
            }
        });
    }

    /** Ends a file of which nothing could be read. */
    private void fail(FilePath path, Refusal why) {
        FileReceiver receiver = receivers.open(path, nextPlace());
        if (isPastALimit(path, why)) {
            endTooLong(path, receiver, why);
            return;
        }
        forWholeRequest(path, () -> {
            countFile();
            receiver.endInFault(why, new Notes());
        });
    }

    private void endTooLong(FilePath path, FileReceiver receiver, Refusal why) {
        forWholeRequest(path, () -> {
            countFile();
            receiver.endTooLong(why);
        });
    }

    /** Throws the refusal instead if it is not a named file's own: a busy service is no fault of any file. */
    private static boolean isPastALimit(FilePath path, Refusal why) {
        if (!path.isNamed() || why.kind() == Refusal.Kind.BUSY) {
            throw why;
        }
        return PAST_A_LIMIT.contains(why.kind());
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

    private Place nextPlace() {
        return new Place("file", files + 1L);
    }

    private void countFile() {
        files++;
        requireAtMost(files, mostFiles, "There are more than %,d files");
        meter.work(NODES_PER_FILE);
    }

    private void countUnpacked(long bytes) {
        unpackedBytes += bytes;
        requireAtMost(unpackedBytes, limits.xlsxBytes(), "What is zipped unpacks to more than %,d bytes");
    }

    private static void requireAtMost(long count, long limit, String excess) {
        if (count > limit) {
            throw tooLarge(excess, limit);
        }
    }

    private static Refusal tooLarge(String excess, long limit) {
        return new Refusal(Refusal.Kind.BODY_TOO_LARGE, excess + ", which is the limit. Send less at a time.", limit);
    }

    private static Refusal unreadable(String reason) {
        return new Refusal(Refusal.Kind.UNREADABLE_GRID, reason);
    }
}
