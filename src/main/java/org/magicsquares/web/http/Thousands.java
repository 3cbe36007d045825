package org.magicsquares.web.http;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the thousands separators of a list whose numbers may be parted by the same mark, as in "800,900,1,000". Only a
 * group with a leading zero, such as 000 or 050, proves that the list has any: such a group is no number of its own.
 *
 * <p>Each way to read the list is a set of the characters that lie inside numbers with thousands separators.
 */
final class Thousands {
    /** Not after a digit, a fraction's bar or a decimal point. The two dots of a range are no decimal point. */
    private static final String START = "(?<![\\d/⁄]|(?<!\\.)\\.)";

    private static final String END = "(?![\\d/⁄])";

    /** The digits before the first separator: the 12 of "12,000". */
    private static final String HEAD = START + "[1-9]\\d{0,2}";

    /** ",000" or " 050". */
    private static final String ZERO_GROUP = "[, ]0\\d\\d" + END;

    /** "1,000", "12 050" or "1,000,000". */
    private static final Pattern PROVEN = Pattern.compile(HEAD + "(?:" + ZERO_GROUP + ")++");

    /** "9,100" and "200,300,400" too. */
    private static final Pattern POSSIBLE = Pattern.compile(HEAD + "(?:,\\d{3}" + END + ")++");

    /** The digits that start a number other than zero, or a group. */
    private static final Pattern DIGITS = Pattern.compile(START + "[1-9]\\d*+");

    /** "7", "-7" or "75". In "-75" the sign fills the third place, as it does when a program pads with zeros. */
    private static final Pattern SHORT_NUMBER = Pattern.compile(START + "(?:\\d|(?<![+-])\\d\\d)" + END);

    /** A longer number is no model for others, which keeps the work linear in the list's length. */
    private static final int LONGEST_MODEL = "999,000,000,000,000".length();

    private final String list;
    private final List<String> proven;

    Thousands(String list) {
        this.list = list;
        this.proven = PROVEN.matcher(list).results().map(MatchResult::group).toList();
    }

    /** The ways that the list supports. An empty set stands for the way with no thousands separators. */
    List<BitSet> supportedWays() {
        List<BitSet> ways = new ArrayList<>();
        if (proven.isEmpty() || mayBePaddedWithZeros()) {
            ways.add(new BitSet());
        }
        if (!proven.isEmpty()) {
            ways.add(provenAndAlike());
        }
        return ways;
    }

    /** The way in which every comma that could set off thousands does so, whether or not anything proves it. */
    BitSet everyPossible() {
        return insideMatchesOf(POSSIBLE);
    }

    /** As "100,075,050" may be, where no number has fewer than three characters. */
    private boolean mayBePaddedWithZeros() {
        return !SHORT_NUMBER.matcher(list).find();
    }

    /**
     * A proven number is a model for others: in "900,1,000,1,100" the last is 1,100. That holds only if it leaves no number
     * as short as a model's head. In "7,8,100,1,000" the 7 shows that a lone digit may be a number, so 8 and 100 stay apart.
     */
    private BitSet provenAndAlike() {
        List<String> models = proven.stream()
                .filter(number -> number.length() <= LONGEST_MODEL)
                .toList();
        Stream<String> shapes = models.stream()
                .map(model -> model.replaceAll("\\d", "\\\\d"))
                .distinct()
                .sorted(comparingInt(String::length).reversed())
                .map(shape -> START + "(?!0)" + shape + END + "(?!" + ZERO_GROUP + ")");
        BitSet alike = insideMatchesOf(Pattern.compile(
                Stream.concat(shapes, Stream.of(PROVEN.pattern())).collect(joining("|"))));
        Set<Integer> headLengths =
                models.stream().map(model -> model.split("[, ]")[0].length()).collect(toSet());
        boolean leavesAHeadAlone = numbersOutside(alike).map(String::length).anyMatch(headLengths::contains);
        return leavesAHeadAlone ? insideMatchesOf(PROVEN) : alike;
    }

    private Stream<String> numbersOutside(BitSet inside) {
        return DIGITS.matcher(list)
                .results()
                .filter(digits -> !inside.get(digits.start()))
                .map(MatchResult::group);
    }

    private BitSet insideMatchesOf(Pattern number) {
        BitSet inside = new BitSet();
        number.matcher(list).results().forEach(match -> inside.set(match.start(), match.end()));
        return inside;
    }
}
