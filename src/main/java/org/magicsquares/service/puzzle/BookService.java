package org.magicsquares.service.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Variety;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.print.Worksheet;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult.Seed;
import org.springframework.stereotype.Service;

/** Makes books of puzzles. */
@Service
public class BookService {
    public record Book(long seed, List<Worksheet> sections) {}

    private final MagicProperties limits;

    BookService(MagicProperties limits) {
        this.limits = limits;
    }

    /**
     * No two of its puzzles share an answer, unless their order and numbers allow too few. A section's puzzles come from
     * its own seed or, if it has none, from the book's seed and its place in the book.
     */
    public Book book(List<SheetRequest> sections, @Nullable Long askedSeed, Admission admission) {
        long puzzles = sections.stream().mapToLong(SheetRequest::count).sum();
        if (sections.size() > limits.maxBookSections() || puzzles > limits.maxBookPuzzles()) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "A book holds at most %d puzzles in %d sections, and this one has %,d in %,d.",
                    limits.maxBookPuzzles(),
                    limits.maxBookSections(),
                    puzzles,
                    sections.size());
        }
        long seed = Seed.of(askedSeed).value();
        Dice seeds = new Dice(seed);
        Budget budget = admission.budget();
        Variety variety = new Variety();
        List<Worksheet> sheets = new ArrayList<>();
        for (SheetRequest section : sections) {
            // Drawn even for a section with its own seed, so that giving one changes no other section's.
            long seedOfItsPlace = seeds.nextLong();
            if (section.seed() != null) {
                variety.forgetOrientations();
            }
            long drawnFrom = Objects.requireNonNullElse(section.seed(), seedOfItsPlace);
            long reported = Objects.requireNonNullElse(section.seed(), seed);
            try {
                sheets.add(Worksheets.sheet(section, reported, Worksheets.make(section, drawnFrom, budget, variety)));
            } catch (Refusal refusal) {
                throw refusal.within("Section " + (sheets.size() + 1));
            }
        }
        return new Book(seed, sheets);
    }
}
