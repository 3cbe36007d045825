package org.magicsquares.format.print;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** @param title empty for none */
public record PageSetup(String title, PaperSize paper) {
    public static final PageSetup PLAIN = new PageSetup("", PaperSize.A4);

    public static PageSetup of(@Nullable String title, @Nullable PaperSize paper) {
        return new PageSetup(Typeface.tidy(title), Objects.requireNonNullElse(paper, PaperSize.A4));
    }
}
