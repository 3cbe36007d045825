package org.magicsquares.web.http;

import com.google.common.base.CharMatcher;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.BesideGrid.Typed;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.text.Markup;
import org.magicsquares.format.read.text.Numeral;
import org.magicsquares.web.problem.ApiException;

/**
 * A list of numbers and ranges, such as "1, 3; 5 7..12". A lone comma or space may separate two numbers or lie inside one,
 * as in "1,000" and "1 1/6". So the list is read in every way, and the <em>count rule</em> chooses: the reading that has
 * one number for each cell. Where one mark does both jobs, as in "900,1,000", {@link Thousands} tells which is which.
 */
record ListText(String name, String text, int mostDigits, Target target) {

    /**
     * What the list is to fill.
     *
     * @param noun "grid" or "figure"
     * @param advice what the parameter takes, for the error about an item that is no number
     */
    record Target(String noun, int cells, boolean hasDecimalCommas, Operation operation, String advice) {

        static Target of(Found.Square grid) {
            String advice = "Use normal, distinct, any, integers, or a list such as 1,3,5,7..12.";
            return new Target("grid", grid.grid().size(), grid.hasDecimalCommas(), grid.operation(), advice);
        }

        static Target figure(int cells) {
            return new Target("figure", cells, false, Operation.SUM, "Use a list such as 1,3,5,7..9.");
        }
    }

    private static final int LONGEST_LIST = 10_000;
    private static final int LONGEST_END_BITS = 60;

    /** No number holds a semicolon, a comma beside a space, a tab, a line end or two spaces. */
    private static final String SURE_SEPARATOR = "\\s*[;,]\\s+|\\s+[;,]|;|\\s{2,}|[\\t\\v]";

    /** A space, unless it has a whole number before it and a fraction after it. */
    private static final String SPACE_OUTSIDE_MIXED = "(?<!(?:^|[\\s,;])[+-]?\\d{1,18}) | (?!\\d+[/⁄]|[¼-¾⅐-⅞])";

    /** Which lone commas and spaces separate numbers. The way that a person would first read a list comes first. */
    private enum Separators {
        /** "1,000; 1 1/6" */
        NEITHER(SURE_SEPARATOR),
        /** "1 1/6,2" */
        COMMAS(SURE_SEPARATOR + "|,"),
        /** "1,000 2,5" */
        SPACES(SURE_SEPARATOR + "| "),
        /** "1,2 3,4" */
        BOTH(SURE_SEPARATOR + "|[, ]"),
        /** "1 1/6 1 1/3" */
        SOME_SPACES(SURE_SEPARATOR + "|" + SPACE_OUTSIDE_MIXED);

        private final Pattern pattern;

        Separators(String pattern) {
            this.pattern = Pattern.compile(pattern);
        }
    }

    /** One way to read the list: its items as they were typed, and their numbers with each range written out. */
    private record Reading(List<String> items, List<Numeral> numerals) {
        int count() {
            return numerals.size();
        }
    }

    /** If no reading fits the grid and the list is in no doubt, its one reading is returned for the solver to refuse. */
    Typed<List<BigFraction>> read() {
        int cells = target.cells();
        Thousands thousands = new Thousands(plain());
        List<Reading> readings = readings(thousands, cells);
        List<Reading> fitting =
                readings.stream().filter(each -> each.count() == cells).toList();
        if (fitting.isEmpty()) {
            refuseUnprovenThousands(thousands, readings, cells);
        }
        Reading usual = readings.get(0);
        boolean isInDoubt = readings.size() > 1 || hasMarkWithTwoJobs(usual);
        if (isInDoubt && fitting.size() != 1) {
            throw inDoubt(readings, cells);
        }
        Reading chosen = fitting.isEmpty() ? usual : fitting.get(0);
        boolean isPlainest = chosen == usual && !hasMarkWithTwoJobs(chosen);
        TypedNumbers numbers = TypedNumbers.of(chosen.numerals(), target.hasDecimalCommas());
        return new Typed<>(numbers.values(), numbers.notation(), isPlainest ? List.of() : List.of(note(chosen)));
    }

    /** The different readings in which every item is a number or a range. It refuses a list that has none. */
    private List<Reading> readings(Thousands thousands, int cells) {
        List<BitSet> ways = thousands.supportedWays();
        List<Reading> readings = ways.stream()
                .flatMap(way -> Stream.of(Separators.values()).map(separators -> split(separators, way)))
                .distinct()
                .flatMap(items -> tryToRead(items).stream())
                .toList();
        if (readings.isEmpty()) {
            return List.of(readItems(split(Separators.BOTH, ways.get(0))));
        }
        // "100,200,300" could be one number, but nobody gives that as the list for several cells.
        List<Reading> lists = readings.stream()
                .filter(each -> each.count() == cells || each.items().size() > 1)
                .toList();
        return lists.isEmpty() ? readings : lists;
    }

    /** Whether a reading has one mark both between numbers and before thousands, as in "900,1,000". */
    private boolean hasMarkWithTwoJobs(Reading reading) {
        return Stream.of(Separators.values())
                .map(separators -> split(separators, new BitSet()))
                .noneMatch(reading.items()::equals);
    }

    /** "1,2,3,4,100" would fit four cells if it ended in 4,100. It more likely has one number too many. */
    private void refuseUnprovenThousands(Thousands thousands, List<Reading> readings, int cells) {
        Set<String> supported = Set.copyOf(readings.get(0).items());
        Optional<String> unproven = tryToRead(split(Separators.COMMAS, thousands.everyPossible()))
                .filter(reading -> reading.count() == cells)
                .flatMap(reading -> reading.items().stream()
                        .filter(item -> item.contains(",") && !supported.contains(item))
                        .findFirst());
        if (unproven.isPresent()) {
            throw wrongCount(
                    "The list has %s, and the %s has %s. If %s is one number, write it as %s, or put semicolons between all the numbers. If it is not, shorten the list to one number for each cell.",
                    Words.count(readings.get(0).count(), "number"),
                    target.noun(),
                    Words.count(cells, "cell"),
                    Words.quote(unproven.get()),
                    Words.quote(unproven.get().replace(",", "")));
        }
    }

    /** The list in ASCII, with no spaces round a range's dots and no separator at its end. */
    private String plain() {
        String plain = Markup.plain(text).strip().replaceAll(" *\\.\\. *", "..");
        return CharMatcher.anyOf(",; ").trimTrailingFrom(plain);
    }

    /** @param insideNumbers the characters of {@link #plain} at which it is not cut */
    private List<String> split(Separators separators, BitSet insideNumbers) {
        String plain = plain();
        List<String> items = new ArrayList<>();
        int start = 0;
        Matcher separator = separators.pattern.matcher(plain);
        while (separator.find()) {
            if (!insideNumbers.get(separator.start())) {
                items.add(plain.substring(start, separator.start()));
                start = separator.end();
            }
        }
        items.add(plain.substring(start));
        return items;
    }

    private Optional<Reading> tryToRead(List<String> items) {
        try {
            return Optional.of(readItems(items));
        } catch (ApiException notThisWay) {
            return Optional.empty();
        }
    }

    private Reading readItems(List<String> items) {
        List<Numeral> numerals = new ArrayList<>();
        for (String item : items) {
            if (item.contains("..")) {
                numerals.addAll(range(item, LONGEST_LIST - numerals.size()));
            } else {
                numerals.add(new NumberText(name, item, mostDigits, target.operation())
                        .read()
                        .orElseThrow(() -> notAnItem(item)));
            }
        }
        return new Reading(items, numerals);
    }

    private List<Numeral> range(String item, int room) {
        long[] ends = Stream.of(item.split("\\.\\.", 2))
                .map(end -> new NumberText(name, end, mostDigits)
                        .readWhole()
                        .filter(whole -> whole.bitLength() <= LONGEST_END_BITS)
                        .orElseThrow(() -> notAnItem(item)))
                .mapToLong(BigInteger::longValue)
                .sorted()
                .toArray();
        if (ends[1] - ends[0] >= room) {
            throw ApiException.invalidValue(
                    name, "has more than %,d numbers by the range %s.", LONGEST_LIST, Words.quote(item));
        }
        return LongStream.rangeClosed(ends[0], ends[1])
                .mapToObj(each -> new Numeral(Exact.of(each), CellForm.INTEGER))
                .toList();
    }

    private ApiException notAnItem(String item) {
        return new NumberText(name, item, mostDigits, target.operation())
                .notANumber()
                .advising(" " + target.advice());
    }

    private static String note(Reading chosen) {
        return "The list can be read in several ways. It was read with one number for each cell: "
                + String.join("; ", chosen.items()) + ".";
    }

    private Refusal inDoubt(List<Reading> readings, int cells) {
        String counts =
                readings.stream().map(each -> Words.format("%,d", each.count())).collect(Collectors.joining(" or "));
        return wrongCount(
                "The list can be read as %s numbers, since a comma or a space may lie inside a number. The %s has %s. Give one number for each, with semicolons between them.",
                counts, target.noun(), Words.count(cells, "cell"));
    }

    private static Refusal wrongCount(String template, Object... arguments) {
        return new Refusal(Refusal.Kind.WRONG_NUMBER_COUNT, template, arguments)
                .suggest(MessageCode.REASON_ALONE, Option.NUMBERS.to());
    }
}
