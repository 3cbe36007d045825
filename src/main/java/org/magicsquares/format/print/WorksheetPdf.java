package org.magicsquares.format.print;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.magicsquares.algorithm.puzzle.Exercise;

/**
 * A worksheet or a book to print: each section's puzzles from a new page, and then the {@link AnswerKey}. A
 * {@link PageDesign} draws what is round the grids, and the {@link PagePlan} says how they share a page.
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
    public static byte[] write(List<Worksheet> sections, PrintSetup setup) {
        String title = title(sections, setup.page());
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
                    key.add(sections.get(section), plan.figure(section).grid());
                }
            }
            design.close(page);
        });
    }

    private static String title(List<Worksheet> sections, PageSetup setup) {
        if (!setup.title().isEmpty()) {
            return setup.title();
        }
        return sections.stream().allMatch(Worksheet::isChecking) ? "Is it magic?" : "Magic squares";
    }

    private void addPuzzles(int section) throws IOException {
        PuzzleFigure figure = plan.figure(section);
        Iterator<Exercise> puzzles = figure.sheet().puzzles().iterator();
        for (boolean startsSection = true; puzzles.hasNext(); startsSection = false) {
            if (drawn > 0) {
                page.turnPage();
            }
            Area room = design.puzzleHeading(page, section, startsSection);
            Arrangement arrangement = plan.arrangement(section, room);
            for (int place = 0; place < arrangement.places() && puzzles.hasNext(); place++) {
                figure.draw(puzzles.next(), ++drawn, arrangement.place(place, room), arrangement.cell());
            }
            design.puzzleFooter(page, figure.sheet());
        }
    }
}
