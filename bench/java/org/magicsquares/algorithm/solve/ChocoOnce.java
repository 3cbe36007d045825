package org.magicsquares.algorithm.solve;

import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chocosolver.solver.search.strategy.Search;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Property;

/** Says whether Choco completes a grid within some seconds, with half of them for each of two search strategies. */
public final class ChocoOnce {
    private ChocoOnce() {}

    /** Takes the seconds, the grid as {@link Grids#parse} reads it, and then any required properties. */
    public static void main(String[] args) {
        long millis = Duration.ofSeconds(Long.parseLong(args[0])).toMillis() / 2;
        Set<Property> required = Stream.of(args).skip(2).map(Property::valueOf).collect(Collectors.toSet());
        Choco usual = new Choco(Grids.parse(args[1]), required);
        Choco smallestFirst = new Choco(Grids.parse(args[1]), required);
        smallestFirst.solver().setSearch(Search.minDomLBSearch(smallestFirst.cells()));
        System.out.println(solves(usual, millis) || solves(smallestFirst, millis));
    }

    private static boolean solves(Choco choco, long millis) {
        choco.solver().limitTime(millis);
        return choco.count(1) == 1;
    }
}
