package org.magicsquares.algorithm.solve.deduce;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.search.Pool;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Words;

/**
 * A blank has only a few choices, and all but one lead to a dead end. Each is tried with the rules of last blanks and
 * only fits, and never with another trial.
 */
final class TrialRule implements Rule {
    private static final String RULE = "trial";

    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        Linear total = grid.total();
        if (total == null || !fitsOnAScratchpad(grid)) {
            return false;
        }
        Grid written = grid.numbers();
        Pool pool = Pool.of(grid.list(), written.clues());
        BigFraction totalInUnits = pool.countOfLine(total.constant(), grid.order());
        if (!Exact.isInteger(totalInUnits) || pool.numbers().size() < pool.values().length) {
            return false;
        }
        Optional<Trials> trials =
                scratchpad(written, pool, totalInUnits.longValue()).easiestTrials(Integer.MAX_VALUE);
        return trials.isPresent() && new Wording(grid, pool, total).takeSteps(trials.get());
    }

    private static boolean fitsOnAScratchpad(WorkingGrid grid) {
        boolean addsListedNumbers = grid.scale().operation() == Operation.SUM
                && !grid.list().isEmpty()
                && grid.letters().isEmpty();
        return addsListedNumbers
                && grid.order() <= Scratchpad.LARGEST_ORDER
                && IntStream.range(0, grid.lines()).anyMatch(line -> grid.blanks(line).length == 2);
    }

    private static Scratchpad scratchpad(Grid written, Pool pool, long total) {
        long[] cells = new long[written.size()];
        long blanks = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            if (written.isBlank(cell)) {
                blanks |= 1L << cell;
            } else {
                cells[cell] = pool.count(written.number(cell));
            }
        }
        return new Scratchpad(written.order(), cells, blanks, pool.values(), total);
    }

    /** Tells of the trials in the puzzle's own numbers. Each is a step, and the last writes the number that is left. */
    private record Wording(WorkingGrid grid, Pool pool, Linear total) {
        boolean takeSteps(Trials trials) throws Contradiction {
            List<String> texts =
                    new ArrayList<>(Lists.transform(trials.failures(), trial -> tell(trials.cell(), trial)));
            texts.set(0, choices(trials) + " " + texts.get(0));
            String last = texts.remove(texts.size() - 1);
            texts.forEach(text -> grid.remark(RULE, text));
            return grid.write(trials.cell(), number(trials.survivor()), RULE, last);
        }

        private String choices(Trials trials) {
            List<String> choices = LongStream.concat(
                            trials.failures().stream().mapToLong(Trials.Trial::value), LongStream.of(trials.survivor()))
                    .sorted()
                    .mapToObj(this::text)
                    .toList();
            return OnlyFitRule.needs(grid, trials.cell(), total) + ". So " + grid.place(trials.cell()) + " can only be "
                    + Words.join(choices, "or") + ".";
        }

        private String tell(int cell, Trials.Trial trial) {
            String tried = text(trial.value());
            return "Try " + tried + " in " + grid.place(cell) + ". "
                    + trial.moves().stream().map(this::tell).collect(Collectors.joining(" "))
                    + " That rules out " + tried + ".";
        }

        private String tell(Move move) {
            return switch (move.kind()) {
                case LAST_BLANK -> lastBlank(move) + ".";
                case NOT_AVAILABLE -> lastBlank(move) + ", but that is " + whyNotAvailable(move.value()) + ".";
                case ONLY_FIT ->
                    pairs(move) + ", so only " + text(move.value()) + " fits " + grid.place(move.cell()) + ".";
                case NO_FIT -> pairs(move) + ", and no unused number fits " + grid.place(move.cell()) + ".";
                case WRONG_TOTAL -> wrongTotal(move.lines().get(0));
            };
        }

        private String pairs(Move move) {
            return move.lines().stream()
                    .map(lack ->
                            grid.name(lack.line()) + " needs two that add to " + grid.text(sumOfTwo(lack.amount())))
                    .collect(Collectors.joining(" and ", "Then ", ""));
        }

        private Linear sumOfTwo(long count) {
            return number(count).plus(number(0));
        }

        private String wrongTotal(Move.Lack lack) {
            Linear sum = total.minus(Linear.of(pool.unit().multiply(lack.amount())));
            return "Then " + grid.name(lack.line()) + " adds to " + grid.text(sum) + ", not " + grid.text(total) + ".";
        }

        private String lastBlank(Move move) {
            return "Then " + grid.name(move.lines().get(0).line()) + " needs " + text(move.value()) + " in "
                    + grid.place(move.cell());
        }

        private String whyNotAvailable(long count) {
            return grid.list().contains(number(count).constant()) ? "already used" : "not one of " + grid.listName();
        }

        private String text(long count) {
            return grid.text(number(count));
        }

        private Linear number(long count) {
            return Linear.of(pool.number(count));
        }
    }
}
