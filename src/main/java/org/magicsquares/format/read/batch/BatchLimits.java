package org.magicsquares.format.read.batch;

import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.zip.Zip;

/** Counts what all the files of a request come to together, and refuses what is past a limit. */
final class BatchLimits {

    /** A zip also lists its folders, and what an operating system adds for each file. */
    private static final int ENTRIES_PER_FILE = 4;

    private static final int NODES_PER_FILE = 500;

    private final int mostFiles;
    private final long mostEntries;
    private final long mostUnpackedBytes;
    private final Meter meter;
    private final ReadMeter contents;

    private int files;
    private int folders;
    private long unpackedBytes;

    BatchLimits(ReadLimits limits, int mostFiles, Meter meter) {
        this.mostFiles = mostFiles;
        this.mostEntries = (long) ENTRIES_PER_FILE * mostFiles;
        this.mostUnpackedBytes = limits.xlsxBytes();
        this.meter = meter;
        this.contents = new ReadMeter(limits, true, meter);
    }

    /** The place of the file that will be counted next. */
    Place nextPlace() {
        return new Place("file", files + 1L);
    }

    void countFile() {
        files++;
        requireAtMost(files, mostFiles, "There are more than %,d files");
        meter.work(NODES_PER_FILE);
    }

    void countFolder() {
        folders++;
        requireAtMost(folders, mostEntries, "There are more than %,d folders");
    }

    void countUnpacked(long bytes) {
        unpackedBytes += bytes;
        requireAtMost(unpackedBytes, mostUnpackedBytes, "What is zipped unpacks to more than %,d bytes");
    }

    /** Counts the lines, cells and squares that were read from one file. */
    void countContents(ReadMeter file) {
        contents.addFile(file);
    }

    /** @param room how many packed bytes may still be held */
    void requireRoomToOpen(byte[] zip, int room) {
        requireAtMost(zip.length, room, "The zip or xlsx file is larger than %,d bytes");
        requireAtMost(Zip.mostEntries(zip), mostEntries, "The zip has more than %,d entries");
    }

    private static void requireAtMost(long count, long limit, String excess) {
        if (count > limit) {
            throw tooLarge(excess, limit);
        }
    }

    static Refusal tooLarge(String excess, long limit) {
        return new Refusal(Refusal.Kind.BODY_TOO_LARGE, excess + ", which is the limit. Send less at a time.", limit);
    }
}
