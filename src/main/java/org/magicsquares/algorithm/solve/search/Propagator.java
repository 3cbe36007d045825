package org.magicsquares.algorithm.solve.search;

import java.util.Arrays;

/**
 * A partly filled board that removes the candidates which cannot fit. It repeats four checks until none finds more: a
 * group's last blank, pairs for its last two, the least and most that it can add to, and a value's last place.
 */
final class Propagator {

    private static final int BLANK = -1;

    private final long[] values;
    private final int[][] groups;
    private final int[][] groupsOf;
    private final int[][] ascending;
    private final boolean usesEveryValue;
    private final Candidates candidates;
    private final SortedValues lookup;
    private final int[] chosen;
    private final int[] filled;
    private int filledCount;
    private long steps;
    private final long[] lacking;
    private final int[] open;
    private final boolean[] stale;
    private final int[] failures;

    // Scratch space for the group in hand.
    private final int[] members;
    private final long[] lows;
    private final long[] highs;
    private final long[] partners;

    Propagator(Board board) {
        this.values = board.values();
        this.groups = board.groups();
        this.groupsOf = board.groupsOfBlanks();
        this.ascending = board.ascending();
        this.usesEveryValue = board.poolSize() == board.blanks();
        this.candidates = new Candidates(board);
        this.lookup = new SortedValues(values);
        this.chosen = new int[board.blanks()];
        Arrays.fill(chosen, BLANK);
        this.filled = new int[board.blanks()];
        this.lacking = board.targets().clone();
        this.open = new int[groups.length];
        Arrays.setAll(open, group -> groups[group].length);
        this.stale = new boolean[groups.length];
        this.failures = new int[groups.length];
        this.members = new int[board.blanks()];
        this.lows = new long[board.blanks()];
        this.highs = new long[board.blanks()];
        this.partners = new long[candidates.words()];
    }

    Candidates candidates() {
        return candidates;
    }

    SortedValues lookup() {
        return lookup;
    }

    int filledCount() {
        return filledCount;
    }

    /** How many blanks and candidates it has looked at so far. */
    long steps() {
        return steps;
    }

    int[] chosen() {
        return chosen;
    }

    /** Draws the first conclusions, and says whether the board may still have a solution. */
    boolean start() {
        for (int group = 0; group < groups.length; group++) {
            if (open[group] == 0 && lacking[group] != 0) {
                return false;
            }
        }
        return values.length == 0 ? chosen.length == 0 : settle();
    }

    boolean choose(int blank, int index) {
        return fill(blank, index) && settle();
    }

    void undoTo(int count, int mark) {
        while (filledCount > count) {
            int blank = filled[--filledCount];
            for (int group : groupsOf[blank]) {
                lacking[group] += values[chosen[blank]];
                open[group]++;
            }
            candidates.giveBack(chosen[blank]);
            chosen[blank] = BLANK;
        }
        candidates.undoTo(mark);
    }

    /** The blank with the fewest candidates for the tightness of its groups, and for how often they have failed. */
    int tightestBlank() {
        int best = BLANK;
        float bestScore = -1;
        for (int blank = 0; blank < chosen.length; blank++) {
            if (chosen[blank] == BLANK) {
                float weight = 0;
                for (int group : groupsOf[blank]) {
                    weight += (failures[group] + 1f) / (open[group] * open[group]);
                }
                float score = weight / candidates.count(blank);
                if (score > bestScore) {
                    bestScore = score;
                    best = blank;
                }
            }
        }
        return best;
    }

    /** Fills a blank, and then the last blank of any group that this leaves with one. */
    private boolean fill(int blank, int index) {
        chosen[blank] = index;
        filled[filledCount++] = blank;
        candidates.use(index);
        for (int[] pair : ascending) {
            if (pair[0] == blank) {
                candidates.keepRange(pair[1], index, values.length);
            } else if (pair[1] == blank) {
                candidates.keepRange(pair[0], 0, index + 1);
            }
        }
        for (int group : groupsOf[blank]) {
            lacking[group] -= values[index];
            open[group]--;
        }
        for (int group : groupsOf[blank]) {
            if (open[group] == 0 ? lacking[group] != 0 : open[group] == 1 && !fillLast(group)) {
                failures[group]++;
                return false;
            }
        }
        return true;
    }

    private boolean fillLast(int group) {
        int index = lookup.indexOf(lacking[group]);
        gather(group);
        return index >= 0 && candidates.has(members[0], index) && fill(members[0], index);
    }

    private boolean settle() {
        int settledAt = -1;
        boolean again = true;
        while (again && filledCount < chosen.length) {
            if (settledAt != filledCount) {
                // A value used anywhere is a candidate lost everywhere.
                Arrays.fill(stale, true);
                settledAt = filledCount;
            }
            again = false;
            for (int group = 0; group < groups.length; group++) {
                if (stale[group] && open[group] > 0) {
                    again = true;
                    if (!revise(group)) {
                        failures[group]++;
                        return false;
                    }
                    stale[group] = false;
                }
            }
            if (!again && usesEveryValue && !fillLastPlaces()) {
                return false;
            }
            again |= settledAt != filledCount;
        }
        return true;
    }

    private boolean revise(int group) {
        if (open[group] == 1) {
            return fillLast(group);
        }
        int count = gather(group);
        steps += groups[group].length + count * partners.length;
        if (count == 2 && !keepPairs(members[0], members[1], lacking[group])) {
            return false;
        }
        long least = 0;
        long most = 0;
        for (int k = 0; k < count; k++) {
            int low = candidates.next(members[k], 0);
            int high = candidates.previous(members[k], values.length - 1);
            if (low == high) {
                return low >= 0 && fill(members[k], low);
            }
            lows[k] = values[low];
            highs[k] = values[high];
            least += lows[k];
            most += highs[k];
        }
        long need = lacking[group];
        if (need < least || need > most) {
            return false;
        }
        for (int k = 0; k < count; k++) {
            long low = need - (most - highs[k]);
            long high = need - (least - lows[k]);
            if (low > lows[k] || high < highs[k]) {
                candidates.keepRange(members[k], lookup.ceiling(low), lookup.ceiling(high + 1));
                touch(members[k]);
            }
        }
        return true;
    }

    /** Keeps the candidates of two blanks that have a partner in the other. */
    private boolean keepPairs(int first, int second, long need) {
        Arrays.fill(partners, 0);
        boolean any = false;
        for (int word = 0; word < partners.length; word++) {
            long kept = 0;
            for (long set = candidates.word(first, word); set != 0; set &= set - 1) {
                steps++;
                int index = word << 6 | Long.numberOfTrailingZeros(set);
                int partner = lookup.indexOf(need - values[index]);
                if (partner >= 0
                        && candidates.has(second, partner)
                        && (partner != index || candidates.copies(index) > 1)) {
                    kept |= 1L << index;
                    partners[partner >> 6] |= 1L << partner;
                }
            }
            any |= kept != 0;
            if (candidates.keep(first, word, kept)) {
                touch(first);
            }
        }
        for (int word = 0; word < partners.length; word++) {
            if (candidates.keep(second, word, partners[word])) {
                touch(second);
            }
        }
        return any;
    }

    /** Fails if some value has no place left, and fills in one that has a single place. */
    private boolean fillLastPlaces() {
        for (int word = 0; word < partners.length; word++) {
            long once = 0;
            long twice = 0;
            for (int blank = 0; blank < chosen.length; blank++) {
                long set = chosen[blank] == BLANK ? candidates.word(blank, word) : 0;
                twice |= once & set;
                once |= set;
            }
            if (once != candidates.availableWord(word)) {
                return false;
            }
            if (once != twice) {
                int index = word << 6 | Long.numberOfTrailingZeros(once & ~twice);
                int blank = 0;
                while (chosen[blank] != BLANK || !candidates.has(blank, index)) {
                    blank++;
                }
                return fill(blank, index);
            }
        }
        return true;
    }

    private int gather(int group) {
        int count = 0;
        for (int blank : groups[group]) {
            if (chosen[blank] == BLANK) {
                members[count++] = blank;
            }
        }
        return count;
    }

    private void touch(int blank) {
        for (int group : groupsOf[blank]) {
            stale[group] = true;
        }
    }
}
