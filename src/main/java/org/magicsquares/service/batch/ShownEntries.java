package org.magicsquares.service.batch;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.verify.Primes;
import org.magicsquares.format.read.line.Place;

/** The entries that an answer will show. They are held until all the files have been read, so their cost is bounded. */
final class ShownEntries {

    private static final long MOST_BYTES = 48L << 20;

    /** Tests of primes get only a share of the time, since the other checks need theirs. */
    private static final long MOST_PRIME_NODES = Primes.MOST_NODES / 3;

    /** What the records of one entry or one remark take, besides its cells and its text. */
    private static final int ENTRY_BYTES = 180;

    private final Show show;
    private final List<Entry> entries = new ArrayList<>();
    private long bytes;
    private long primeNodes;

    /** The same three, as they were when the present file began. */
    private int entriesBeforeFile;

    private long bytesBeforeFile;
    private long primeNodesBeforeFile;

    ShownEntries(Show show) {
        this.show = show;
    }

    boolean wants(Mark mark) {
        return show.includes(mark);
    }

    List<Entry> entries() {
        return entries;
    }

    /** Refuses now what would take too long to test. Most squares are tested as the answer is sent, which is too late. */
    void addPrimeTests(Grid grid, Place place) {
        primeNodes += Primes.cost(grid);
        if (primeNodes > MOST_PRIME_NODES) {
            throw new Refusal(
                            Refusal.Kind.NUMBERS_TOO_LARGE,
                            "By %s the squares to be shown have more long primes than can be tested in time.",
                            place)
                    .suggest(MessageCode.SHOW_FEWER, Option.SHOW.to("none"));
        }
    }

    /** @param cellBytes what its square takes */
    void add(Entry entry, long cellBytes) {
        entries.add(entry);
        bytes += ENTRY_BYTES + cellBytes + textBytes(entry.title()) + textBytes(entry.error());
        for (String remark : entry.mark().remarks()) {
            bytes += ENTRY_BYTES + textBytes(remark);
        }
        if (bytes > MOST_BYTES) {
            throw new Refusal(
                            Refusal.Kind.BODY_TOO_LARGE,
                            "By %s the squares to be shown take more than %,d bytes to hold, which is the limit.",
                            entry.place(),
                            MOST_BYTES)
                    .suggest(
                            MessageCode.SHOW_FEWER,
                            show == Show.ALL ? Option.SHOW.to("failing", "none") : Option.SHOW.to("none"));
        }
    }

    private static long textBytes(@Nullable String text) {
        return text == null ? 0 : (long) Character.BYTES * text.length();
    }

    /** Whether a limit has been passed, and the earlier files took more of it than the present one. */
    boolean isFullOfEarlierFiles() {
        boolean ofBytes = bytes > MOST_BYTES && 2 * bytesBeforeFile > bytes;
        boolean ofPrimes = primeNodes > MOST_PRIME_NODES && 2 * primeNodesBeforeFile > primeNodes;
        return ofBytes || ofPrimes;
    }

    /** Takes back all that has been added since the last file ended. */
    void dropFile() {
        entries.subList(entriesBeforeFile, entries.size()).clear();
        bytes = bytesBeforeFile;
        primeNodes = primeNodesBeforeFile;
    }

    void endFile() {
        entriesBeforeFile = entries.size();
        bytesBeforeFile = bytes;
        primeNodesBeforeFile = primeNodes;
    }
}
