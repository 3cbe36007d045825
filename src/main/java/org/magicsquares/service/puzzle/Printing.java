package org.magicsquares.service.puzzle;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.format.print.Worksheet;
import org.magicsquares.format.print.WorksheetPdf;

/** How a sheet is to be printed. It refuses words that cannot be. */
public record Printing(PageSetup page, String instructions, boolean withKey) {
    public static Printing of(PageSetup page, @Nullable String instructions, @Nullable Boolean withKey) {
        Printing printing = new Printing(page, Typeface.tidy(instructions), !Boolean.FALSE.equals(withKey));
        requirePrintable(page.title(), printing.instructions);
        return printing;
    }

    private static void requirePrintable(String title, String instructions) {
        Typeface.requirePrintable(title, Option.TITLE);
        Typeface.requirePrintable(instructions, Option.INSTRUCTIONS);
    }

    /** This, unless some section's own words cannot be printed. */
    public Printing requiring(List<SheetRequest> sections) {
        sections.forEach(section -> requirePrintable(section.title(), section.instructions()));
        return this;
    }

    public void write(List<Worksheet> sections, OutputStream out) throws IOException {
        out.write(WorksheetPdf.write(sections, page, instructions, withKey));
    }
}
