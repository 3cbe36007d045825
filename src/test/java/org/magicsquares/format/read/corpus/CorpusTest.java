package org.magicsquares.format.read.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.format.read.corpus.Sample.Outcome;

/** Pins how many files of each kind are read rightly, refused and misread. */
class CorpusTest {

    private static final int SEEDS = 400;

    @ParameterizedTest
    @CsvSource(textBlock = """
            BARE, 5, 3
            TOTALS, 9, 61
            HEADINGS, 43, 3
            LEAD_IN, 326, 17
            DRAWN_PUZZLE, 180, 128
            WORD_IN_A_WORKBOOK, 320, 80
            R_MATRIX, 0, 66
            COMMAND, 185, 85
            VERDICTS, 0, 400
            ABREAST, 176, 53
            RUN_TOGETHER, 166, 234
            CODE_PAGE, 400, 0
            """)
    void eachKindOfFileIsReadAsItWas(Corpus.Kind kind, int refused, int misread) throws IOException {
        Multiset<Outcome> outcomes = EnumMultiset.create(Outcome.class);
        for (int seed = 0; seed < SEEDS; seed++) {
            outcomes.add(Corpus.sample(kind, seed).read());
        }
        assertThat(outcomes.count(Outcome.REFUSED)).isEqualTo(refused);
        assertThat(outcomes.count(Outcome.MISREAD)).isEqualTo(misread);
    }
}
