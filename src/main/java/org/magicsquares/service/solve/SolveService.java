package org.magicsquares.service.solve;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.BesideGrid;
import org.magicsquares.format.read.BesideGrid.Typed;
import org.magicsquares.format.read.Reading;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.service.upload.UploadReader;
import org.springframework.stereotype.Service;

/** Fills in the blanks of an uploaded grid. */
@Service
public class SolveService {

    private static final long MOST_SOLUTION_CELLS = 1_000_000;
    /** Exact algebra on fractions grows with their common denominator, and each solution repeats every digit. */
    private static final int MOST_DENOMINATOR_BITS = 256;

    private static final long MOST_SOLUTION_BITS = 64 * MOST_SOLUTION_CELLS;
    /** What deducing a cell and writing it into a solution counts as, for each of its bytes. */
    private static final int NODES_PER_BYTE = 4;

    /**
     * @param order the order of an empty grid or, with an upload, the order that it must have
     * @param numbers their kind and any list, not yet fitted to the grid's order; null to let the solver choose
     * @param notation how to write the answer; null for the way that the question was typed
     * @param unknowns whether a single letter is an unknown, as it is anyway beside an expression
     */
    public record Request(
            @Nullable Integer order,
            @Nullable BlankMark blank,
            @Nullable BesideGrid<Numbers> numbers,
            @Nullable BesideGrid<Linear> sum,
            @Nullable Notation notation,
            boolean unknowns,
            Set<Property> required,
            int limit,
            boolean upToSymmetry,
            boolean countOnly,
            Operation operation) {}

    /** A user's own mark for a blank, with its value if it is a number. */
    public record BlankMark(String text, @Nullable BigFraction number) {}

    /**
     * @param given with no letters unless they are unknowns
     * @param solutions those to show
     */
    public record Report(
            LetteredGrid given, Outcome outcome, List<Grid> solutions, List<String> notes, Notation notation) {}

    private final MagicProperties limits;
    private final UploadReader reader;

    SolveService(MagicProperties limits, UploadReader reader) {
        this.limits = limits;
        this.reader = reader;
    }

    public Report solve(Upload upload, Request request, Admission admission) throws IOException {
        Reading<Found.Square> reading = read(upload, request, admission);
        Found.Square held = reading.value();
        List<String> notes = new ArrayList<>(reading.notes());
        LetteredGrid clues = withNumbersAsBlanks(held.cells(), request.blank(), notes);
        Typed<Numbers> list =
                request.numbers() == null ? null : request.numbers().read(held);
        Typed<Linear> total = request.sum() == null ? null : request.sum().read(held);
        Numbers numbers = list == null ? null : list.value().fittedTo(clues.order());
        Linear sum = wantedTotal(total, held, notes);
        if (list != null) {
            notes.addAll(list.notes());
        }
        boolean totalHasLetters = sum != null && !sum.isNumber();
        boolean isAlgebra = request.unknowns() || held.hasExpressions() || totalHasLetters;
        LetteredGrid given = isAlgebra ? clues : clues.withoutLetters();
        Problem problem = new Problem(
                given,
                numbers,
                sum,
                request.required(),
                request.countOnly() ? 1 : request.limit(),
                request.upToSymmetry(),
                request.countOnly() ? Problem.Goal.COUNT : Problem.Goal.FIND);
        long answerBytes = answerBytes(problem, held.cells().expressions().values());
        admission.result(answerBytes);
        admission.work(NODES_PER_BYTE * answerBytes / problem.limit());
        Notation notation =
                Objects.requireNonNullElseGet(request.notation(), () -> asTyped(held.notation(), problem, list, total));
        if (!given.hasLetters()) {
            noteRepeatedLetter(held, notes);
        }
        Outcome outcome = Solver.solve(problem, request.operation(), admission.budget(), notation);
        notes.addAll(0, outcome.notes());
        return new Report(given, outcome, request.countOnly() ? List.of() : outcome.solutions(), notes, notation);
    }

    /** The total that was asked for, or else the one in the grid's margins. */
    private static @Nullable Linear wantedTotal(@Nullable Typed<Linear> asked, Found.Square held, List<String> notes) {
        if (held.marginTotal() == null) {
            return asked == null ? null : asked.value();
        }
        Linear inMargins = Linear.of(held.marginTotal());
        String result = held.operation().result();
        if (asked == null || asked.value().equals(inMargins)) {
            notes.add(Words.format(
                    "Took the %s in the margins as the %s of every line.", inMargins.text(held.notation()), result));
            return inMargins;
        }
        notes.add(Words.format(
                "The margins say %s, but the %s that was asked for was used.",
                inMargins.text(held.notation()), result));
        return asked.value();
    }

    /** The grid's own notation, with whatever the list and then the total add to it. */
    private static Notation asTyped(
            Notation ofGrid, Problem problem, @Nullable Typed<Numbers> list, @Nullable Typed<Linear> total) {
        Notation notation = ofGrid;
        List<BigFraction> written = new ArrayList<>(problem.clues().clues());
        if (list != null) {
            notation = notation.beside(list.notation(), written);
            written.addAll(list.value().list());
        }
        if (total != null) {
            notation = notation.beside(total.notation(), written);
        }
        return notation.suiting(problem.given());
    }

    private static void noteRepeatedLetter(Found.Square held, List<String> notes) {
        Multiset<Linear> letters =
                LinkedHashMultiset.create(held.cells().expressions().values());
        letters.entrySet().stream()
                .filter(each -> each.getCount() > 1)
                .findFirst()
                .ifPresent(each -> notes.add(Words.format(
                        "The letter %s stands in %d cells. Each was taken as a blank with a value of its own; ask for letters as unknowns to give it one value.",
                        Objects.requireNonNull(each.getElement()).text(Notation.PLAIN), each.getCount())));
    }

    private Reading<Found.Square> read(Upload upload, Request request, Admission admission) throws IOException {
        Integer order = request.order();
        if (order != null && upload.isEmpty()) {
            if (order > limits.maxSolveOrder()) {
                throw tooLarge();
            }
            Grid empty = Grid.of(order, cell -> null);
            return new Reading<>(
                    new Found.Square(
                            new Place("line", 1),
                            null,
                            LetteredGrid.of(empty),
                            false,
                            false,
                            Notation.PLAIN,
                            request.operation(),
                            null),
                    List.of());
        }
        BlankMark mark = request.blank();
        String word = mark == null || mark.number() != null ? "" : mark.text();
        Expected expected = new Expected(Expected.Kind.PUZZLE, order, word, request.operation());
        return reader.readPuzzle(upload, expected, limits.maxSolveOrder(), tooLarge(), admission);
    }

    private Refusal tooLarge() {
        return new Refusal(
                Refusal.Kind.TOO_MANY_CELLS,
                "The solver goes up to order %d, and this grid is larger. Send a smaller one.",
                limits.maxSolveOrder());
    }

    /** The user's own number marks blanks or, with no mark given and no other blank, 0 does. */
    private static LetteredGrid withNumbersAsBlanks(LetteredGrid grid, @Nullable BlankMark mark, List<String> notes) {
        boolean zeros = mark == null && grid.hasZerosAndNoBlank();
        if (zeros) {
            notes.add("The grid has no other blank, so each 0 was taken as a blank.");
        }
        BigFraction blank = zeros ? BigFraction.ZERO : mark == null ? null : mark.number();
        return blank == null ? grid : grid.withBlanks(blank);
    }

    /** The most that the solutions could take. It refuses a problem whose numbers or limit make that too much. */
    private static long answerBytes(Problem problem, Collection<Linear> expressions) {
        int cells = problem.clues().size();

        BigInteger common = BigInteger.ONE;
        int bits = Long.SIZE;
        List<BigFraction> given = new ArrayList<>(problem.given());
        expressions.forEach(each -> given.addAll(each.terms().values()));
        expressions.forEach(each -> given.add(each.constant()));
        for (BigFraction number : given) {
            common = Exact.lcm(common, Exact.denominator(number));
            bits = Math.max(bits, number.getNumerator().bitLength() + common.bitLength());
            if (common.bitLength() > MOST_DENOMINATOR_BITS) {
                throw new Refusal(
                        Refusal.Kind.NUMBERS_TOO_LARGE,
                        "The solver takes fractions whose common denominator is below 2^%d. Round them, or scale them to integers.",
                        MOST_DENOMINATOR_BITS);
            }
        }
        long most = Math.max(1, MOST_SOLUTION_BITS / bits / cells);
        if (problem.limit() > most) {
            throw new Refusal(
                            Refusal.Kind.TOO_MANY_CELLS,
                            "An answer holds at most %,d cells, and fewer if the numbers are long.",
                            MOST_SOLUTION_CELLS)
                    .suggest(MessageCode.LOWER_LIMIT, Option.LIMIT.to(most));
        }
        return (long) problem.limit() * cells * bits / Byte.SIZE;
    }
}
