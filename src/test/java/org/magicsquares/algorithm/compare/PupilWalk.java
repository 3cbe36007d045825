package org.magicsquares.algorithm.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** A pupil's program for a walk. It shares no code with the constructions. A bug is planted by changing one field. */
final class PupilWalk {
    static final String ZERO_IS_EMPTY = "0 is empty";

    private final String method;
    private final int n;
    private int[] start;
    private int[] step = {-1, 1};
    private int[] breakMove = {1, 0};
    private IntUnaryOperator wrapRow;
    private IntUnaryOperator wrapColumn;
    private boolean looksAhead = true;
    private boolean zeroIsEmpty;
    private boolean breaksAtEdge;
    private int breaksEvery;
    private int strayNumber;
    private int strayCell;

    PupilWalk(String method, int n) {
        this.method = method;
        this.n = n;
        this.start = new int[] {0, n / 2};
        this.wrapRow = line -> Math.floorMod(line, n);
        this.wrapColumn = wrapRow;
        if (method.equals("meziriac")) {
            start = new int[] {n / 2 - 1, n / 2};
            breakMove = new int[] {-2, 0};
        } else if (method.equals("knight")) {
            step = new int[] {2, 1};
        }
    }

    /** The cell of each number. */
    int[] path() {
        int[] path = new int[n * n];
        boolean[] taken = new boolean[n * n];
        int row = start[0];
        int column = start[1];
        for (int number = 1; number <= n * n; number++) {
            if (number == strayNumber) {
                row = strayCell / n;
                column = strayCell % n;
            }
            path[number - 1] = row * n + column;
            taken[row * n + column] = number > 1 || !zeroIsEmpty;
            int[] move = breaks(number, row + step[0], column + step[1], taken) ? breakMove : step;
            row = wrapRow.applyAsInt(row + move[0]);
            column = wrapColumn.applyAsInt(column + move[1]);
        }
        return path;
    }

    private boolean breaks(int number, int row, int column, boolean[] taken) {
        if (breaksEvery > 0) {
            return number % breaksEvery == 0;
        }
        if (breaksAtEdge && column >= n) {
            return true;
        }
        return looksAhead && taken[wrapRow.applyAsInt(row) * n + wrapColumn.applyAsInt(column)];
    }

    private interface Bug {
        void plantIn(PupilWalk program);
    }

    private Printout with(String name, Bug bug) {
        PupilWalk program = new PupilWalk(method, n);
        bug.plantIn(program);
        return Printout.ofPath(method, name, program.path(), path());
    }

    List<Printout> withEachBug(Random random) {
        List<Printout> all = new ArrayList<>();
        for (int k = 0; k < 9; k++) {
            int[] cell = {k / 3 * (n / 2), k % 3 * (n / 2)};
            all.add(with("start", program -> program.start = cell));
            int[] move = {k / 3 - 1, k % 3 - 1};
            all.add(with(
                    "start",
                    program -> program.start = new int[] {Math.floorMod(start[0] + move[0], n), start[1] + move[1]}));
            all.add(with("step", program -> program.step = move));
            all.add(with("break", program -> program.breakMove = move));
            all.add(withStray(2 + random.nextInt(n * n - 2), random));
        }
        all.add(with("break", program -> program.breakMove = new int[] {2, 0}));
        all.add(with(
                "break", program -> program.breakMove = new int[] {step[0] + breakMove[0], step[1] + breakMove[1]}));
        all.add(with("break", program -> program.breaksEvery = n - 1));
        all.add(with("overwrite", program -> program.breaksEvery = n + 1));
        all.add(with("overwrite", program -> program.looksAhead = false));
        all.add(with(ZERO_IS_EMPTY, program -> program.zeroIsEmpty = true));
        all.add(with("wrap", program -> program.breaksAtEdge = true));
        for (IntUnaryOperator wrap : wrongWraps()) {
            all.add(with("wrap", program -> program.wrapRow = wrap));
            all.add(with("wrap", program -> program.wrapColumn = wrap));
        }
        return all;
    }

    private List<IntUnaryOperator> wrongWraps() {
        return List.of(
                line -> Math.max(0, Math.min(n - 1, line)),
                line -> Math.abs(line) % n,
                line -> line < 0 ? n - 1 : line % n * (1 - line / n),
                line -> line < 0 ? line + n - 1 : line % n,
                line -> line >= n ? (line + 1) % n : Math.floorMod(line, n));
    }

    /** One number goes in a cell that is still empty, and the walk goes on from there. */
    Printout withStray(int number, Random random) {
        int cell = path()[number + random.nextInt(n * n - number)];
        return with("stray", program -> {
            program.strayNumber = number;
            program.strayCell = cell;
        });
    }
}
