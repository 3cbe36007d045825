package org.magicsquares.format.read.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Expected;

/**
 * A body whose answer is known.
 *
 * @param grids what it holds, each as "8 1 6; 3 ? 7; 4 9 2"
 * @param footers words that stand under a square, and so must be no square's title
 */
record Sample(byte[] body, Expected expected, List<String> grids, List<String> footers) {

    enum Outcome {
        RIGHT,
        REFUSED,
        MISREAD
    }

    Sample(String body, Expected expected, List<String> grids) {
        this(body.getBytes(UTF_8), expected, grids, List.of());
    }

    /** A batch that has a fault, and no square but its own, is refused. */
    Outcome read() throws IOException {
        List<Found> found;
        try {
            found = expected.isBatch()
                    ? Bodies.batch(body, expected.order(), Bodies.LIMITS).value()
                    : List.of(Bodies.read(body, expected, Bodies.LIMITS).square());
        } catch (Refusal refusal) {
            return Outcome.REFUSED;
        }
        List<Found.Square> squares = found.stream()
                .filter(Found.Square.class::isInstance)
                .map(Found.Square.class::cast)
                .toList();
        List<String> read = Lists.transform(squares, Bodies::text);
        boolean footerIsTitle = squares.stream()
                .map(Found.Square::title)
                .filter(Objects::nonNull)
                .anyMatch(footers::contains);
        if (footerIsTitle || !grids.containsAll(read)) {
            return Outcome.MISREAD;
        }
        if (squares.size() < found.size()) {
            return Outcome.REFUSED;
        }
        return read.equals(grids) ? Outcome.RIGHT : Outcome.MISREAD;
    }

    @Override
    public String toString() {
        return expected + "\n" + new String(body, UTF_8);
    }
}
