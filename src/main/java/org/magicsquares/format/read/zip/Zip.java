package org.magicsquares.format.read.zip;

import com.google.common.base.Throwables;
import com.google.common.base.Utf8;
import com.google.common.math.LongMath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;

/** A zip that is held in memory, so there is nothing to close. */
public final class Zip {
    /** MS-DOS, OS/2, Windows NT (by two numberings) and VFAT, as the zip format numbers the systems that make an entry. */
    private static final Set<Integer> DOS_AND_WINDOWS = Set.of(0, 6, 10, 11, 14);

    private static final Charset CODE_PAGE_437 = Charset.forName("IBM437");

    /** The other methods need libraries that are not here, or memory that the sender chooses. */
    private static final List<Integer> METHODS = Stream.of(
                    ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2)
            .map(ZipMethod::getCode)
            .toList();

    private final ZipFile zip;
    private final List<ZipArchiveEntry> entries;

    /** @param mostHeaderBytes the most that the list of its entries may take; past that it is refused */
    public Zip(byte[] packed, long mostHeaderBytes, Meter meter) throws IOException {
        ExtraFields.requireFew(packed, mostHeaderBytes);
        RationedChannel channel = new RationedChannel(packed, mostHeaderBytes, meter);
        try {
            this.zip = ZipFile.builder().setSeekableByteChannel(channel).get();
        } catch (IOException failure) {
            // The library wraps whatever is thrown as it opens a zip.
            Throwables.throwIfInstanceOf(Throwables.getRootCause(failure), Refusal.class);
            throw failure;
        }
        channel.endRation();
        this.entries = Collections.list(zip.getEntries());
        // In a zip that is cut short, the library opens the last whole zip that is stored inside it.
        if (!entries.isEmpty() && entries.stream().noneMatch(entry -> entry.getLocalHeaderOffset() == 0)) {
            throw new IOException("The list of entries is not that of this zip");
        }
    }

    /** A name that is not marked as UTF-8 is in code page 437 if DOS or Windows wrote it. Other systems write UTF-8 unmarked. */
    public static String nameOf(ZipArchiveEntry entry) {
        byte[] raw = entry.getRawName();
        boolean isUnmarked = entry.getNameSource() == ZipArchiveEntry.NameSource.NAME;
        boolean isCodePage = DOS_AND_WINDOWS.contains(entry.getPlatform()) || !Utf8.isWellFormed(raw);
        return isUnmarked && isCodePage ? new String(raw, CODE_PAGE_437) : entry.getName();
    }

    /** Counts the marks that start an entry of the directory, since opening a zip makes a large object for each. */
    public static long mostEntries(byte[] packed) {
        return IntStream.range(0, packed.length - 3)
                .filter(k -> packed[k] == 'P' && packed[k + 1] == 'K' && packed[k + 2] == 1 && packed[k + 3] == 2)
                .count();
    }

    /** Whether it is one file of an office suite, such as a workbook, and no folder of files. */
    public boolean isDocument() {
        return Stream.of("[Content_Types].xml", "xl/workbook.xml", "mimetype")
                .anyMatch(part -> zip.getEntry(part) != null);
    }

    /** As it declares. {@link #open} gives no more than that. */
    public long unpackedBytes() {
        return Math.min(
                Integer.MAX_VALUE,
                entries.stream().mapToLong(ZipArchiveEntry::getSize).reduce(0, LongMath::saturatedAdd));
    }

    public List<ZipArchiveEntry> files() {
        return entries.stream().filter(entry -> !entry.isDirectory()).toList();
    }

    public List<ZipArchiveEntry> folders() {
        return entries.stream().filter(ZipArchiveEntry::isDirectory).toList();
    }

    /** Reading it fails at its end if it is damaged, or is longer than it declares. */
    public InputStream open(ZipArchiveEntry entry) throws IOException {
        if (!METHODS.contains(entry.getMethod())) {
            throw new IOException("Unsupported method " + entry.getMethod());
        }
        return ChecksumInputStream.builder()
                .setInputStream(BoundedInputStream.builder()
                        .setInputStream(zip.getInputStream(entry))
                        .setMaxCount(entry.getSize())
                        .get())
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .get();
    }
}
