package org.magicsquares.format.read.line;

import java.math.BigInteger;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;

/**
 * Counts the lines, cells and squares of one file, or of all the files of a request, and what its numbers will cost, since 1e999 is five bytes to send and
 * 400 to hold. It refuses as soon as that passes a limit.
 */
public final class ReadMeter {
    /** What a number that is no 64-bit integer takes as it is checked, besides its digits. */
    private static final int FRACTION_BYTES = 64;

    private static final int TERM_BYTES = 200;

    private static final int WRITTEN_FRACTION_BYTES = 32;
    /** The lines of order 3. */
    private static final int FEWEST_SUMS = 8;

    /** Reducing a fraction takes time as the square of its shorter part. This is 2,000 fractions of 1,000 digits. */
    private static final long MOST_REDUCING = 2_000L * 416 * 416;

    /** A square's share of the lines with no numbers in a file of many: a title, a gap, and a rule between its rows. */
    private static final int SKIPPED_LINES_EACH = 10;
    /** A cell that is no 64-bit integer takes longer to read and to add, so only one in this many may be such. */
    private static final int CELLS_PER_SLOW_CELL = 5;

    private final ReadLimits limits;
    private final boolean batch;
    private final Meter meter;
    private long linesWithoutNumbers;
    private long linesSinceSquare;
    private boolean isOneOfMany;
    private long cells;
    private long slowCells;
    private int squares;
    private int filesCounted;
    private long numberBytes;
    private long reducing;
    private BigInteger commonDenominator = BigInteger.ONE;
    private double scaledDigits;

    public ReadMeter(ReadLimits limits, boolean batch, Meter meter) {
        this.limits = limits;
        this.batch = batch;
        this.meter = meter;
    }

    /** For one file among many. An endless loop of prompts in it is then stopped early, which leaves time for the others. */
    public void limitLinesBetweenSquares() {
        isOneOfMany = true;
    }

    public void addLineWithoutNumbers() {
        meter.work(1);
        linesWithoutNumbers++;
        linesSinceSquare++;
        if (isOneOfMany && linesSinceSquare > ReadLimits.LINES_WITHOUT_NUMBERS) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "More than %,d lines in a row hold no square.",
                    ReadLimits.LINES_WITHOUT_NUMBERS);
        }
        requireFewLinesWithoutNumbers();
    }

    /** Adds all that another meter has counted, to a meter that counts a request's files together. */
    public void addFile(ReadMeter file) {
        filesCounted++;
        linesWithoutNumbers += file.linesWithoutNumbers;
        cells += file.cells;
        slowCells += file.slowCells;
        squares += file.squares;
        numberBytes += file.numberBytes;
        reducing += file.reducing;
        scaledDigits += file.scaledDigits;
        requireCheapNumbers(new Place("file", filesCounted));
        requireFewLinesWithoutNumbers();
        requireWithin(squares, cells);
    }

    private void requireFewLinesWithoutNumbers() {
        long most = ReadLimits.LINES_WITHOUT_NUMBERS + (batch ? (long) SKIPPED_LINES_EACH * limits.batchSquares() : 0);
        if (linesWithoutNumbers > most) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE, "More than %,d lines hold no numbers. Send the grid alone.", most);
        }
    }

    /** Counts a row that belongs to a square, whether or not that can be read. */
    public void add(Row row) {
        meter.input(row.cells().numbers().bytes());
        cells += row.cells().filled();
        slowCells += batch ? row.cells().numbers().countNotLong() : 0;
        requireWithin(squares, cells);
    }

    public void addSquare() {
        linesSinceSquare = 0;
        requireWithin(++squares, cells);
        endGrid();
    }

    /** For memory that a source takes before it gives any row. */
    public void addBytes(long bytes) {
        meter.input(bytes);
    }

    /** For computing that a source does before it gives any row. It lets the request stop if its client has gone. */
    public void addWork(long nodes) {
        meter.work(nodes);
    }

    /** Counts the cost of reducing a grid's sums, and starts a new common denominator for the next grid. */
    private void endGrid() {
        long length = commonDenominator.bitLength() / Byte.SIZE;
        reducing += FEWEST_SUMS * length * length;
        commonDenominator = BigInteger.ONE;
    }

    public void addExpression(Linear expression, List<WrittenFraction> fractions, Place place) {
        int size = TERM_BYTES * (1 + expression.terms().size()) + WRITTEN_FRACTION_BYTES * fractions.size();
        numberBytes += size;
        ReadLimits.requireHeld(numberBytes, place);
        meter.input(size);
        meter.work(size);
    }

    public void addNumber(BigFraction value, Place place) {
        long top = value.getNumerator().bitLength() / Byte.SIZE;
        long bottom = value.getDenominator().bitLength() / Byte.SIZE;
        if (top < Long.BYTES && Exact.isInteger(value)) {
            return;
        }
        numberBytes += top + bottom;
        meter.input(FRACTION_BYTES + top + bottom);
        meter.work(1 + (top + bottom) / 4);
        reducing += Math.min(top, bottom) * Math.min(top, bottom);
        commonDenominator = Exact.lcm(commonDenominator, Exact.denominator(value));
        double digits = Exact.digits(commonDenominator);
        scaledDigits += digits;
        if (digits > Exact.MOST_DENOMINATOR_DIGITS) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "By %s the fractions' common denominator has more than %,d digits, which is the limit. Round them, or scale them to integers.",
                    place,
                    Exact.MOST_DENOMINATOR_DIGITS);
        }
        requireCheapNumbers(place);
    }

    private void requireCheapNumbers(Place place) {
        ReadLimits.requireHeld(numberBytes, place);
        if (reducing > MOST_REDUCING || scaledDigits > Exact.MOST_SCALED_DIGITS) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "By %s there are more long decimals and fractions than can be checked in time. Round them, or scale them to integers.",
                    place);
        }
    }

    public void requireWithin(long allSquares, long allCells) {
        if (batch) {
            requireAtMost(allSquares, limits.batchSquares(), "squares");
            requireAtMost(allCells, limits.batchCells(), "cells");
            requireAtMost(
                    slowCells,
                    limits.batchCells() / CELLS_PER_SLOW_CELL,
                    "decimals, fractions and integers past 64 bits");
        }
    }

    private void requireAtMost(long count, long limit, String what) {
        if (count > limit) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    filesCounted > 0
                            ? "The files together have more than %,d %s, which is the limit. Send fewer at a time."
                            : "The file has more than %,d %s, which is the limit. Split it into smaller ones.",
                    limit,
                    what);
        }
    }
}
