package org.magicsquares.algorithm.four;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Symmetry;

/** Dudeney's twelve groups, which sort the squares of order 4 by where their pairs that add to 17 lie. */
final class DudeneyGroups {
    /** The rows of each group's pattern, from group 1. Equal letters are a pair. A pattern may be turned or mirrored. */
    private static final List<String> PATTERNS = Stream.of(
                    "abcd efgh cdab ghef",
                    "abcd badc efgh fehg",
                    "abcd efgh hgfe dcba",
                    "aabb ccdd eeff gghh",
                    "abab cdcd efef ghgh",
                    "abba cddc effe ghhg",
                    "abba ccdd eeff ghhg",
                    "abab cddc effe ghgh",
                    "aabb cddc effe gghh",
                    "abba cdcd efef ghhg",
                    "aabb cdef gghh dcfe",
                    "abab cdcd efgh ghef")
            .map(rows -> rows.replace(" ", ""))
            .toList();

    private static final int PAIR_TOTAL = 17;

    private DudeneyGroups() {}

    /** @param cells those of a magic square of 1 to 16, row by row */
    static int groupOf(long[] cells) {
        for (int group = 1; group <= PATTERNS.size(); group++) {
            for (Symmetry turn : Symmetry.values()) {
                if (fits(PATTERNS.get(group - 1), turn, cells)) {
                    return group;
                }
            }
        }
        throw new IllegalArgumentException("Every magic square of 1 to 16 has a group");
    }

    private static boolean fits(String pattern, Symmetry turn, long[] cells) {
        return IntStream.rangeClosed('a', 'h').allMatch(letter -> {
            long first = cells[turn.move(pattern.indexOf(letter), 4)];
            long second = cells[turn.move(pattern.lastIndexOf(letter), 4)];
            return first + second == PAIR_TOTAL;
        });
    }
}
