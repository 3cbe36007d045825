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
    private record Planned(int number, PuzzleBlock block, Area firstRoom) {
        Arrangement arranged(@Nullable Integer perPage) {
            return perPage == null
                    ? Arrangement.comfortable(block, firstRoom)
                    : Arrangement.of(perPage, block, firstRoom);
        }
    }

    private final PrintSetup setup;
    private final List<Planned> sections = new ArrayList<>();

    PagePlan(PdfCanvas page, PageDesign design, List<Section> sheets, PrintSetup setup) throws IOException {
        this.setup = setup;
        for (int k = 0; k < sheets.size(); k++) {
            int index = k;
            Area room = page.rehearse(scrap -> design.puzzleHeading(scrap, index, true));
            sections.add(new Planned(index + 1, new PuzzleBlock(page, sheets.get(index)), room));
        }
        if (!setup.isClassroomSheet()) {
            requireLegible();
        }
    }

    PuzzleBlock block(int section) {
        return sections.get(section).block();
    }

    /** Only a classroom sheet suits its grids to each page. Otherwise a section's grids all have one size. */
    Arrangement arrangement(int section, Area room) {
        return setup.isClassroomSheet()
                ? Arrangement.forChildren(block(section), room)
                : sections.get(section).arranged(setup.perPage());
    }

    private Optional<Planned> firstIllegible(@Nullable Integer perPage) {
        return sections.stream()
                .filter(each -> !each.arranged(perPage).isLegible(each.block()))
                .findFirst();
    }

    private void requireLegible() {
        Planned crowded = firstIllegible(setup.perPage()).orElse(null);
        if (crowded == null) {
            return;
        }
        Planned hopeless = firstIllegible(1).orElse(null);
        if (hopeless != null) {
            throw named(
                    hopeless,
                    new Refusal(
                            Refusal.Kind.TOO_MANY_CELLS,
                            "Even one puzzle of %s does not fit legibly on %s paper. Use shorter numbers, a lower order, a shorter heading or larger paper.",
                            hopeless.block().section().labels().shape(),
                            setup.page().paper().spelling()));
        }
        int most = PrintSetup.PER_PAGE.stream()
                .filter(each -> firstIllegible(each).isEmpty())
                .max(Integer::compare)
                .orElseThrow();
        throw named(
                crowded,
                new Refusal(
                                Refusal.Kind.TOO_MANY_CELLS,
                                "These puzzles of %s do not fit legibly at %d to a page of %s paper. The whole book fits at %d to a page.",
                                crowded.block().section().labels().shape(),
                                requireNonNull(setup.perPage()),
                                setup.page().paper().spelling(),
                                most)
                        .suggest(MessageCode.USE_PER_PAGE, Option.PER_PAGE.to(most)));
    }

    private Refusal named(Planned section, Refusal refusal) {
        return sections.size() == 1 ? refusal : refusal.within("Section " + section.number());
    }
}
