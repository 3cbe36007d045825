package org.magicsquares.algorithm.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pupils' programs that fill a grid and then exchange cells. They share no code with the constructions. */
final class PupilExchanges {
    /** @param half whether it forgets to hold the first cell's number, so that both cells end with the second's */
    private record Swap(int cell, int other, boolean half) {}

    private interface Chosen {
        boolean at(int row, int column);
    }

    private final String method;
    private final int n;
    private final int[] filled;
    private final IntUnaryOperator partner;
    private final List<Swap> right;

    private PupilExchanges(String method, int n, int[] filled, Chosen chosen, IntUnaryOperator partner) {
        this.method = method;
        this.n = n;
        this.filled = filled;
        this.partner = partner;
        this.right = swaps(chosen, partner);
    }

    static List<Printout> spring(String method, int n, Random random) {
        Chosen blocks = (row, column) -> row % 4 == column % 4 || (row + column) % 4 == 3;
        Chosen parity = (row, column) -> (row + column + (column < n / 2 ? 0 : 1)) % 2 == 0;
        Chosen chosen = method.equals("spring-blocks") ? blocks : parity;
        PupilExchanges program = new PupilExchanges(
                method, n, IntStream.rangeClosed(1, n * n).toArray(), chosen, cell -> n * n - 1 - cell);
        List<Printout> all = program.withCommonBugs(random);
        all.add(program.choosing((row, column) -> row == column || row + column == n - 1));
        all.add(program.choosing((row, column) -> chosen.at(row, column) && column < n / 2));
        all.add(program.choosing((row, column) -> row % 4 == column % 4));
        all.add(program.choosing((row, column) -> row % 4 == column % 4 || (row + column) % 4 == 0));
        all.add(program.choosing((row, column) -> !chosen.at(row, column)));
        all.add(program.run("wrong partner", program.swaps(chosen, cell -> (n - 1 - cell / n) * n + cell % n)));
        return all;
    }

    static List<Printout> strachey(int n, Random random) {
        int half = n / 2;
        int m = n / 4;
        int[] siamese = Printout.cellsOf(new PupilWalk("siamese", half).path());
        int[][] turns = {{0, 2}, {3, 1}};
        int[] filled = new int[n * n];
        Arrays.setAll(
                filled,
                cell -> siamese[cell / n % half * half + cell % half]
                        + turns[cell / n / half][cell % n / half] * half * half);
        Chosen left = (row, column) -> row == m ? column >= 1 && column <= m : column < m;
        Chosen chosen = (row, column) -> left.at(row, column) || column > n - m;
        PupilExchanges program = new PupilExchanges("strachey", n, filled, chosen, cell -> cell + half * n);
        List<Printout> all = program.withCommonBugs(random);
        all.add(program.choosing(left));
        all.add(program.choosing((row, column) -> column < m || column > n - m));
        all.add(program.choosing((row, column) -> left.at(row, column) || column >= n - m));
        all.add(program.choosing((row, column) -> chosen.at(row, column) || column == m));
        all.add(program.choosing((row, column) -> column > n - m));
        return all;
    }

    private List<Printout> withCommonBugs(Random random) {
        List<Printout> all = new ArrayList<>();
        all.add(run("missed", List.of()));
        all.add(run("missed", right.subList(0, right.size() / 2)));
        all.add(run(
                "half made",
                right.stream()
                        .map(swap -> new Swap(swap.cell, swap.other, true))
                        .toList()));
        for (int k = 0; k < 6; k++) {
            int cell = random.nextInt(n * n / 2);
            Swap missed = right.get(random.nextInt(right.size()));
            all.add(run(
                    "missed",
                    right.stream().filter(swap -> !swap.equals(missed)).toList()));
            all.add(choosing((row, column) ->
                    row * n + column == cell || right.stream().anyMatch(swap -> swap.cell == row * n + column)));
        }
        return all;
    }

    private Printout choosing(Chosen chosen) {
        return run("wrong cells", swaps(chosen, partner));
    }

    /** It goes through the top half, row by row. */
    private List<Swap> swaps(Chosen chosen, IntUnaryOperator other) {
        return IntStream.range(0, n * n / 2)
                .filter(cell -> chosen.at(cell / n, cell % n))
                .mapToObj(cell -> new Swap(cell, other.applyAsInt(cell), false))
                .toList();
    }

    private Printout run(String bug, List<Swap> swaps) {
        Set<Integer> firstWrong = Stream.concat(swaps.stream(), right.stream())
                .filter(swap -> swaps.contains(swap) != right.contains(swap))
                .min(Comparator.comparingInt(Swap::cell))
                .map(swap -> Set.of(filled[swap.cell], filled[swap.other]))
                .orElse(Set.of());
        return new Printout(method, bug, after(swaps), after(right), firstWrong);
    }

    private int[] after(List<Swap> swaps) {
        int[] cells = filled.clone();
        for (Swap swap : swaps) {
            int held = cells[swap.cell];
            cells[swap.cell] = cells[swap.other];
            cells[swap.other] = swap.half ? cells[swap.cell] : held;
        }
        return cells;
    }
}
