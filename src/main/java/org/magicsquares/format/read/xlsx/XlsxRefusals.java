package org.magicsquares.format.read.xlsx;

import org.magicsquares.algorithm.square.Refusal;

/** The refusals that several classes of this package give. */
final class XlsxRefusals {
    private XlsxRefusals() {}

    /** @param excess what is too large, with a place for the limit: "is larger than %,d bytes" */
    static Refusal tooLarge(String excess, long limit) {
        return new Refusal(
                Refusal.Kind.BODY_TOO_LARGE,
                "The xlsx file " + excess + ", which is the limit. Save the grid as CSV.",
                limit);
    }

    /** @param fault what no spreadsheet would write, as for {@link Refusal}: "it has no part %s" */
    static Refusal damaged(String fault, Object... arguments) {
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "The workbook is damaged: " + fault + ". Save the grid again as xlsx or CSV.",
                arguments);
    }

    static Refusal notAWorkbook() {
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "The body is a zip file, but not an xlsx workbook that can be read. Save the grid again as xlsx or CSV.");
    }
}
