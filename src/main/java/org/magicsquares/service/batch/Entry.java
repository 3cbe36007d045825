package org.magicsquares.service.batch;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.service.verify.VerifyService;

/**
 * One square of a batch, or a file that has none.
 *
 * @param index which entry of the request it is, from 1
 * @param file null for a raw body
 * @param report null if it cannot be read. A small square is kept packed, and checked in full only when this is called.
 * @param error why it cannot be read; else null
 * @param cells with an error, those of a small enough square, with a blank for each that is no number
 */
public record Entry(
        int index,
        @Nullable String file,
        Place place,
        @Nullable String title,
        Mark mark,
        @Nullable Supplier<VerifyService.Report> report,
        @Nullable String error,
        @Nullable Grid cells) {}
