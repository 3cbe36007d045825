package org.magicsquares.format.print;

import java.io.IOException;
import java.util.List;

/**
 * A worksheet or a book to print: each section's puzzles from a new page, and then the {@link AnswerKey}. A
 * {@link PageDesign} draws what is round the puzzles, and the {@link PagePlan} says how they share a page.
 */
public final class WorksheetPdf {

    private final PdfCanvas page;
    private final PageDesign design;
    private final PagePlan plan;

    /** How many puzzles have been drawn. */
    private int drawn;

    private WorksheetPdf(PdfCanvas page, PageDesign design, PagePlan plan) {
        this.page = page;
        this.design = design;
        this.plan = plan;
    }

    /** Refuses a setup in which the puzzles would not be legible. */
    public static byte[] write(List<Worksheet> sheets, PrintSetup setup) {
        String usualTitle = sheets.stream().allMatch(Worksheet::isChecking) ? "Is it magic?" : "Magic squares";
        return write(sheets.stream().map(SquareSection::of).toList(), usualTitle, setup);
    }

    public static byte[] write(FigureSheet sheet, PrintSetup setup) {
        return write(List.of(sheet.toSection()), sheet.figure().name(), setup);
    }

    private static byte[] write(List<Section> sections, String usualTitle, PrintSetup setup) {
        String title =
                setup.page().title().isEmpty() ? usualTitle : setup.page().title();
        PageDesign design = switch (setup.layout()) {
            case WORKSHEET -> new WorksheetDesign(title, setup.instructions(), sections);
            case BOOK -> new BookDesign(title, setup.instructions(), sections);
        };
        return PdfCanvas.document(title, setup.page().paper(), page -> {
            PagePlan plan = new PagePlan(page, design, sections, setup);
            design.open(page);
            WorksheetPdf writer = new WorksheetPdf(page, design, plan);
            for (int section = 0; section < sections.size(); section++) {
                writer.addPuzzles(section);
            }
            if (setup.withKey()) {
                AnswerKey key = new AnswerKey(page, design, setup.isClassroomSheet(), sections.get(0));
                for (int section = 0; section < sections.size(); section++) {
                    key.add(plan.block(section));
                }
            }
            design.close(page);
        });
    }

    private void addPuzzles(int section) throws IOException {
        PuzzleBlock block = plan.block(section);
        int puzzle = 0;
        while (puzzle < block.count()) {
            if (drawn > 0) {
                page.turnPage();
            }
            Area room = design.puzzleHeading(page, section, puzzle == 0);
            Arrangement arrangement = plan.arrangement(section, room);
            for (int place = 0; place < arrangement.places() && puzzle < block.count(); place++) {
                block.draw(puzzle++, ++drawn, arrangement.place(place, room), arrangement.cell());
            }
            design.puzzleFooter(page, block.section());
        }
    }
}
