package org.magicsquares.format.print;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;

/** Settles how each section shares its pages, before any is drawn. It refuses a book that would not be legible. */
final class PagePlan {
    /** @param firstRoom what is left of the section's first page, which has its tallest heading */
    private record Section(int number, PuzzleFigure figure, Area firstRoom) {
        Arrangement arranged(@Nullable Integer perPage) {
            return perPage == null
                    ? Arrangement.comfortable(figure, firstRoom)
                    : Arrangement.of(perPage, figure, firstRoom);
        }
    }

    private final PrintSetup setup;
    private final List<Section> sections = new ArrayList<>();

    PagePlan(PdfCanvas page, PageDesign design, List<Worksheet> sheets, PrintSetup setup) throws IOException {
        this.setup = setup;
        for (int k = 0; k < sheets.size(); k++) {
            int index = k;
            Area room = page.rehearse(scrap -> design.puzzleHeading(scrap, index, true));
            sections.add(new Section(index + 1, new PuzzleFigure(page, sheets.get(index)), room));
        }
        if (!setup.isClassroomSheet()) {
            requireLegible();
        }
    }

    PuzzleFigure figure(int section) {
        return sections.get(section).figure();
    }

    /** Only a classroom sheet suits its grids to each page. Otherwise a section's grids all have one size. */
    Arrangement arrangement(int section, Area room) {
        return setup.isClassroomSheet()
                ? Arrangement.forChildren(figure(section), room)
                : sections.get(section).arranged(setup.perPage());
    }

    private Optional<Section> firstIllegible(@Nullable Integer perPage) {
        return sections.stream()
                .filter(each -> !each.arranged(perPage).isLegible(each.figure()))
                .findFirst();
    }

    private void requireLegible() {
        Section crowded = firstIllegible(setup.perPage()).orElse(null);
        if (crowded == null) {
            return;
        }
        Section hopeless = firstIllegible(1).orElse(null);
        if (hopeless != null) {
            throw named(
                    hopeless,
                    new Refusal(
                            Refusal.Kind.TOO_MANY_CELLS,
                            "Even one puzzle of order %d does not fit legibly on %s paper. Use shorter numbers, a lower order, a shorter heading or larger paper.",
                            hopeless.figure().sheet().order(),
                            setup.page().paper()));
        }
        int most = PrintSetup.PER_PAGE.stream()
                .filter(each -> firstIllegible(each).isEmpty())
                .max(Integer::compare)
                .orElseThrow();
        throw named(
                crowded,
                new Refusal(
                                Refusal.Kind.TOO_MANY_CELLS,
                                "These puzzles of order %d do not fit legibly at %d to a page of %s paper. The whole book fits at %d to a page.",
                                crowded.figure().sheet().order(),
                                requireNonNull(setup.perPage()),
                                setup.page().paper(),
                                most)
                        .suggest(MessageCode.USE_PER_PAGE, Option.PER_PAGE.to(most)));
    }

    private Refusal named(Section section, Refusal refusal) {
        return sections.size() == 1 ? refusal : refusal.within("Section " + section.number());
    }
}
