package org.magicsquares.algorithm.solve;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.NumberList;

/** The different solutions found so far, up to a limit. */
final class Solutions {

    private final int limit;
    private final Map<HashCode, Grid> found = new LinkedHashMap<>();

    Solutions(int limit) {
        this.limit = limit;
    }

    /** Keeps a solution unless it is known, and says whether more are wanted. */
    boolean add(Grid solution) {
        found.putIfAbsent(digest(solution), solution);
        return !isFull();
    }

    boolean contains(Grid solution) {
        return found.containsKey(digest(solution));
    }

    boolean isFull() {
        return found.size() >= limit;
    }

    List<Grid> list() {
        return List.copyOf(found.values());
    }

    private static HashCode digest(Grid grid) {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        for (NumberList row : grid.rows()) {
            for (int column = 0; column < row.size(); column++) {
                if (row.isLong(column)) {
                    hasher.putLong(row.longs()[column]);
                } else {
                    hasher.putUnencodedChars("(" + row.numerator(column) + "/" + row.denominator(column) + ")");
                }
            }
        }
        return hasher.hash();
    }
}
