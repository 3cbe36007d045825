package org.magicsquares.algorithm.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A pupil's program for Conway's LUX. It shares no code with the constructions. */
final class PupilLux {
    /** The corners of a block in the order of filling: 0 and 1 along the top, and 2 and 3 along the bottom. */
    private static final Map<Character, String> STROKES = Map.of('L', "1230", 'U', "0231", 'X', "0321");

    private final int n;
    private final int half;
    private final int[] walk;
    private final String labels;

    PupilLux(int n) {
        this.n = n;
        this.half = n / 2;
        this.walk = new PupilWalk("siamese", half).path();
        this.labels = labels(n / 4 + 1, n / 4);
    }

    /** Rows of L, a row of U and then X. In one column the U is exchanged with the L above it. */
    private String labels(int rowsOfL, int exchangedColumn) {
        StringBuilder all = new StringBuilder("L".repeat(rowsOfL * half) + "U".repeat(half) + "X".repeat(half * half));
        if (exchangedColumn >= 0) {
            all.setCharAt((rowsOfL - 1) * half + exchangedColumn, 'U');
            all.setCharAt(rowsOfL * half + exchangedColumn, 'L');
        }
        return all.toString();
    }

    private int[] path(int[] blocks, String letters, Map<Character, String> strokes) {
        int[] path = new int[n * n];
        for (int k = 0; k < path.length; k++) {
            int block = blocks[k / 4];
            int corner = strokes.get(letters.charAt(block)).charAt(k % 4) - '0';
            path[k] = (block / half * 2 + corner / 2) * n + block % half * 2 + corner % 2;
        }
        return path;
    }

    private Printout run(String bug, int[] path) {
        return Printout.ofPath("lux", bug, path, path(walk, labels, STROKES));
    }

    List<Printout> withEachBug(Random random) {
        int m = n / 4;
        List<Printout> all = new ArrayList<>();
        for (String wrong : List.of(labels(m + 1, -1), labels(m + 1, m - 1), labels(m, m), labels(m + 2, m))) {
            all.add(run("label", path(walk, wrong, STROKES)));
        }
        for (int k = 0; k < 6; k++) {
            StringBuilder wrong = new StringBuilder(labels);
            wrong.setCharAt(random.nextInt(half * half), "LUX".charAt(k % 3));
            all.add(run("label", path(walk, wrong.toString(), STROKES)));
        }
        for (char letter : "LUX".toCharArray()) {
            for (String stroke : List.of("0123", "1230", "0231", "0321", "3012", "1320")) {
                Map<Character, String> strokes = new TreeMap<>(STROKES);
                strokes.put(letter, stroke);
                all.add(run("stroke", path(walk, labels, strokes)));
            }
        }
        int[] fromTheCorner = Arrays.stream(walk)
                .map(block -> block / half * half + (block + half - m) % half)
                .toArray();
        all.add(run("block walk", path(fromTheCorner, labels, STROKES)));
        int[] neverBreaking =
                IntStream.range(0, walk.length).map(k -> walk[k % half]).toArray();
        all.add(run("block walk", path(neverBreaking, labels, STROKES)));
        return all;
    }
}
