package org.magicsquares.format.read.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.magicsquares.Sweep;

/** Every file of the corpus gives just the grids that it holds, or is refused if it holds none. */
class CorpusTest {

    @ParameterizedTest
    @EnumSource
    void aSampleOfEachKindIsReadRightly(Corpus.Kind kind) throws IOException {
        isReadRightly(kind, 400);
    }

    @ParameterizedTest
    @EnumSource
    @Sweep
    void manyOfEachKindAreReadRightly(Corpus.Kind kind) throws IOException {
        isReadRightly(kind, 3_000);
    }

    private static void isReadRightly(Corpus.Kind kind, int seeds) throws IOException {
        for (int seed = 0; seed < seeds; seed++) {
            Sample sample = Corpus.sample(kind, seed);
            assertThat(sample.read())
                    .as("seed %d: %s", seed, sample)
                    .isEqualTo(sample.grids().isEmpty() ? Sample.Outcome.REFUSED : Sample.Outcome.RIGHT);
        }
    }
}
