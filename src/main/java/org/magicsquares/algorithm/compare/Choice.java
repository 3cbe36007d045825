package org.magicsquares.algorithm.compare;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The reading that a grid is measured against. The manual lists the rules under the same names.
 *
 * @param rival a turned reading that could not be ruled out, when no rule decides
 */
record Choice(Reading reading, @Nullable Reading rival) {

    private static final List<Function<List<Reading>, Optional<Choice>>> RULES =
            List.of(Choice::rightSoFar, Choice::oneMistake, Choice::ownWayUp, Choice::clearlyTurned);

    /** The first rule that applies decides. If none does, the grid is measured against the method's own way up. */
    static Choice among(List<Reading> readings) {
        return RULES.stream()
                .flatMap(rule -> rule.apply(readings).stream())
                .findFirst()
                .orElseGet(() -> new Choice(bestOwnWayUp(readings), best(readings)));
    }

    /** No written number is out of place. A finished walk that wrote over its numbers can look so when it is turned. */
    private static Optional<Choice> rightSoFar(List<Reading> readings) {
        boolean finishedWalk =
                readings.stream().anyMatch(each -> each.isOwnWayUp() && each.isFinished() && each.isReplayed());
        return readings.stream()
                .filter(reading -> reading.isOwnWayUp() || !finishedWalk)
                .filter(Reading::isRightSoFar)
                .findFirst()
                .map(Choice::sure);
    }

    /** A walk with one mistake gives the whole grid. The method's own way up is preferred. */
    private static Optional<Choice> oneMistake(List<Reading> readings) {
        List<Reading> replayed =
                finishedIfAny(readings.stream().filter(Reading::isReplayed).toList());
        if (replayed.isEmpty()) {
            return Optional.empty();
        }
        Reading best = best(replayed);
        if (replayed.stream().noneMatch(Reading::isOwnWayUp)) {
            return onlyTurned(best, replayed, bestOwnWayUp(readings));
        }
        Reading own = bestOwnWayUp(replayed);
        boolean inDoubt = !best.isOwnWayUp() && isFarBetter(best, own, readings);
        return Optional.of(inDoubt ? new Choice(own, best) : sure(own));
    }

    /** Only turned walks give the grid. They count if they explain no less than the method's own way up. */
    private static Optional<Choice> onlyTurned(Reading best, List<Reading> replayed, Reading own) {
        if (best.explained() < own.explained()) {
            return Optional.empty();
        }
        return Optional.of(isTied(best, replayed) ? new Choice(own, best) : sure(best));
    }

    /** No turned reading explains more, or none explains most of the grid. */
    private static Optional<Choice> ownWayUp(List<Reading> readings) {
        Reading own = bestOwnWayUp(readings);
        Reading best = best(readings);
        boolean challenged = !best.isOwnWayUp() && best.explained() > own.explained() && explainsMost(best, readings);
        return challenged ? Optional.empty() : Optional.of(sure(own));
    }

    /** One turned reading is better than every other, and far better than the method's own way up. */
    private static Optional<Choice> clearlyTurned(List<Reading> readings) {
        Reading best = best(readings);
        boolean clear = isFarBetter(best, bestOwnWayUp(readings), readings) && !isTied(best, readings);
        return clear ? Optional.of(sure(best)) : Optional.empty();
    }

    private static Choice sure(Reading reading) {
        return new Choice(reading, null);
    }

    /**
     * The first of those that explain most. A numbering that does not reach its last number needs a second mistake to
     * account for that, so a lead of one number, which may be chance, is not enough for it. Against a numbering that has both its
     * first and its last number, it must be far better.
     */
    private static Reading best(List<Reading> readings) {
        Comparator<Reading> byExplained = Comparator.comparingInt(Reading::explained);
        Reading any = Collections.max(readings, byExplained);
        Reading finished = Collections.max(finishedIfAny(readings), byExplained);
        boolean leadMayBeChance = any.explained() - finished.explained() <= 1;
        boolean hasBothEnds = finished.overlay().holds(1);
        boolean leadDecides = !hasBothEnds || isFarBetter(any, finished, readings);
        return leadDecides && !leadMayBeChance ? any : finished;
    }

    private static List<Reading> finishedIfAny(List<Reading> readings) {
        List<Reading> finished = readings.stream().filter(Reading::isFinished).toList();
        return finished.isEmpty() ? readings : finished;
    }

    private static Reading bestOwnWayUp(List<Reading> readings) {
        return best(readings.stream().filter(Reading::isOwnWayUp).toList());
    }

    /** Whether another orientation does as well in the same numbering. */
    private static boolean isTied(Reading best, List<Reading> readings) {
        return readings.stream()
                        .filter(each ->
                                each.overlay().numbering() == best.overlay().numbering())
                        .filter(each -> each.explained() == best.explained())
                        .count()
                > 1;
    }

    private static boolean explainsMost(Reading reading, List<Reading> readings) {
        return reading.explained() > unexplained(reading, readings);
    }

    /** Whether it leaves at most half as much unexplained. */
    private static boolean isFarBetter(Reading reading, Reading other, List<Reading> readings) {
        return 2 * unexplained(reading, readings) <= unexplained(other, readings);
    }

    private static int unexplained(Reading reading, List<Reading> readings) {
        return readings.stream().mapToInt(Reading::evidence).max().orElseThrow() - reading.explained();
    }
}
