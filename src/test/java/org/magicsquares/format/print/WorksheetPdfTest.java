package org.magicsquares.format.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.fontbox.ttf.model.GsubData;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.magicsquares.Grids;
import org.magicsquares.PrintedPage;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Progression;

class WorksheetPdfTest {
    @Test
    void theFontGivesPdfboxNoLigatureRulesToRun() throws IOException {
        assertThat(Typeface.load().getGsubData()).isSameAs(GsubData.NO_DATA_FOUND);
    }

    @Test
    void aWorksheetHasItsRuleAndAKeyOnItsOwnPage() throws IOException {
        Worksheet sheet = new Worksheet(
                3,
                "easy",
                42,
                new Progression(-4, 1),
                Notation.PLAIN,
                "Use the numbers from -4 to 4.",
                true,
                false,
                "",
                "",
                List.of(new Exercise(Grids.parse("3 -4 ?; ? 0 ?; ? ? ?"), Grids.parse("3 -4 1; -2 0 2; -1 4 -3"))));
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

    @ParameterizedTest
    @EnumSource
    void expressionsAndMixedNumbersPrintLegiblyAndClearOfEachOther(PaperSize paper) throws IOException {
        Linear longCell = Linear.of('a')
                .times(BigFraction.of(12))
                .plus(Linear.of('b').times(BigFraction.of(13)))
                .plus(Linear.of(BigFraction.of(-10)));
        Grid answer = Grid.of(4, cell -> BigFraction.of(12 * cell - 131, 12));
        Grid clues = Grid.of(4, cell -> cell > 9 ? answer.at(cell) : null);
        Exercise puzzle =
                new Exercise(new LetteredGrid(clues, Map.of(0, longCell, 1, longCell)), Map.of(), answer, null);
        Worksheet sheet = new Worksheet(
                4, "easy", 1, null, Notation.MIXED, "Fill.", true, true, "", "", Collections.nCopies(5, puzzle));
        for (PageLayout layout : PageLayout.values()) {
            byte[] pdf = WorksheetPdf.write(
                    List.of(sheet), new PrintSetup(new PageSetup("", paper), "", true, layout, null));
            List<PrintedPage> pages = PrintedPage.allOf(pdf);
            assertThat(pages).anyMatch(page -> page.text().contains("12a+13b−10"));
            for (PrintedPage page : pages) {
                page.expectNothingToOverlap();
                page.expectTypeOfAtLeast(7);
            }
        }
    }
}
