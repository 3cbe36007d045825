package org.magicsquares.service.puzzle;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.print.FigureSheet;
import org.magicsquares.format.print.PageLayout;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.PrintSetup;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.format.print.Worksheet;
import org.magicsquares.format.print.WorksheetPdf;

/** How a sheet or a book is to be printed. It refuses words that cannot be. */
public record Printing(PrintSetup setup) {
    public Printing {
        requirePrintable(setup.page().title(), setup.instructions());
    }

    /** For a single sheet. */
    public static Printing of(PageSetup page, @Nullable String instructions, @Nullable Boolean withKey) {
        return new Printing(new PrintSetup(
                page, Typeface.tidy(instructions), !Boolean.FALSE.equals(withKey), PageLayout.WORKSHEET, null));
    }

    private static void requirePrintable(String title, String instructions) {
        Typeface.requirePrintable(title, Option.TITLE);
        Typeface.requirePrintable(instructions, Option.INSTRUCTIONS);
    }

    /** This, unless some section's own words cannot be printed. */
    public Printing requiring(List<SheetRequest> sections) {
        for (int k = 0; k < sections.size(); k++) {
            try {
                requirePrintable(sections.get(k).title(), sections.get(k).instructions());
            } catch (Refusal refusal) {
                throw refusal.within("Section " + (k + 1));
            }
        }
        return this;
    }

    public void write(List<Worksheet> sections, OutputStream out) throws IOException {
        out.write(WorksheetPdf.write(sections, setup));
    }

    public void writeFigures(FigureSheet sheet, OutputStream out) throws IOException {
        out.write(WorksheetPdf.write(sheet, setup));
    }
}
