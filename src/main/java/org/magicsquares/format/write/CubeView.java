package org.magicsquares.format.write;

import java.io.IOException;
import java.util.List;
import org.magicsquares.algorithm.square.Cube;

/** What a writer is given of a cube of 1..n³. */
record CubeView(Cube cube) implements IntegerArray {

    @Override
    public List<Integer> shape() {
        return List.of(cube.order(), cube.order(), cube.order());
    }

    @Override
    public long least() {
        return 1;
    }

    @Override
    public long greatest() {
        return cells();
    }

    @Override
    public void forEachStretch(StretchConsumer consumer) throws IOException {
        int n = cube.order();
        long[] cells = new long[Math.min(STRETCH, n)];
        for (int layer = 0; layer < n; layer++) {
            for (int row = 0; row < n; row++) {
                for (int from = 0; from < n; from += STRETCH) {
                    int to = Math.min(n, from + STRETCH);
                    cube.fill(layer, row, from, to, cells, 0);
                    consumer.accept(cells, to - from, to < n ? Ends.NOTHING : endedByRow(layer, row));
                }
            }
        }
    }

    private Ends endedByRow(int layer, int row) {
        int last = cube.order() - 1;
        if (row < last) {
            return Ends.ROW;
        }
        return layer < last ? Ends.LAYER : Ends.ARRAY;
    }
}
