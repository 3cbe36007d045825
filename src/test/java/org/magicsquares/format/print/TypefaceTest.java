package org.magicsquares.format.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.fontbox.ttf.model.GsubData;
import org.junit.jupiter.api.Test;

class TypefaceTest {
    @Test
    void theFontGivesPdfboxNoLigatureRulesToRun() throws IOException {
        assertThat(Typeface.load().getGsubData()).isSameAs(GsubData.NO_DATA_FOUND);
    }
}
