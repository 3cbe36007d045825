package org.magicsquares.format.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.PaperSize;

class WorksheetPdfTest {

    @Test
    void aWorksheetHasItsRuleAndAKeyOnItsOwnPage() throws IOException {
        Worksheet sheet = new Worksheet(
                3,
                "easy",
                42,
                new Progression(-4, 1),
                Notation.PLAIN,
                Operation.SUM,
                "Use the numbers from -4 to 4.",
                true,
                false,
                "",
                "",
                List.of(new Exercise(
                        LetteredGrid.of(Grids.parse("3 -4 ?; ? 0 ?; ? ? ?")),
                        Map.of(),
                        LetteredGrid.of(Grids.parse("3 -4 1; -2 0 2; -1 4 -3")),
                        Linear.of(BigFraction.ZERO),
                        null)));
        PrintSetup letter = new PrintSetup(new PageSetup("", PaperSize.LETTER), "", true, PageLayout.WORKSHEET, null);
        byte[] pdf = WorksheetPdf.write(List.of(sheet), letter);
        assertThat(WorksheetPdf.write(List.of(sheet), letter)).isEqualTo(pdf);
        try (PDDocument document = Loader.loadPDF(pdf)) {
            PDFTextStripper text = new PDFTextStripper();
            text.setPageEnd("\f");
            String[] pages = text.getText(document).split("\f");
            assertThat(pages[0])
                    .contains("Name", "Date", "from −4 to 4", "seed 42")
                    .doesNotContain("−3", "easy");
            assertThat(pages[1]).contains("answer key", "easy", "−3", "seed 42");
            assertThat(document.getPage(0).getMediaBox().getWidth()).isEqualTo(612);
        }
    }
}
