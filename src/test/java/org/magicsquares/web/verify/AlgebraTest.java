package org.magicsquares.web.verify;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import tools.jackson.databind.JsonNode;

/** {@code POST /squares/verify} and its batch, for grids with letters. */
class AlgebraTest {
    private static final String LUCAS = "a+b, a-b-c, a+c ; a-b+c, a, a+b-c ; a-c, a+b+c, a-b";
    private static final String MIRRORED = "a+c, a-b-c, a+b ; a+b-c, a, a-b+c ; a-b, a+b+c, a-c";

    private final Client service = Application.with();

    @Test
    void anIdentityIsMagic() {
        JsonNode verdict = service.post("/squares/verify", LUCAS).ok();
        assertThat(verdict.toString())
                .contains("\"magic\":true", "\"magicConstant\":\"3a\"", "\"letters\":{}", "\"diagonal\":\"3a\"")
                .contains("\"properties\":null", "\"repair\":null", "\"square\":[[\"a+b\",");
        assertThat(service.post("/squares/verify", "8 1 6; 3 5 7; 4 9 2").ok().toString())
                .contains("\"letters\":null");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            one value | x+3,1,6; 3,x,7; 4,9,2 | {"x":5} | Magic only when x = 5.
            a lone letter | 8,1,6; 3,x,7; 4,9,2 | {"x":5} | Magic only when x = 5.
            two letters | 2a,1,6; 3,x,7; a,9,2 | {"a":4,"x":5} | Magic only when a = 4 and x = 5.
            single letters | a,b; b,a | {} | Not magic: the lines agree only when b = a, and then a appears 4 times: row 1, column 1; row 1, column 2; row 2, column 1; row 2, column 2.
            a tie | a+8,a+1,a+6; a+3,b,a+7; a+4,a+9,a+2 | {} | Magic only when b = a+5. Every line then adds to 3a+15, and no expression appears twice.
            equal cells | 2,1,3; 3,x,1; 1,3,2 | {"x":2} | Not magic: the lines agree only when x = 2, and then 2 appears 3 times: row 1, column 1; row 2, column 2; row 3, column 3.
            a repeat | 2x,2x; 2x,2x | {} | Not magic: every row, column and diagonal adds to 4x, but 2x appears 4 times: row 1, column 1; row 1, column 2; row 2, column 1; row 2, column 2.
            a constant gap | x+4,1,6; 3,x,7; 4,9,2 | {} | Not magic: no values of the letters make all the lines agree. Row 1 adds to x+11, but row 2 to x+10.
            two values | 2x,1,6; 3,x,7; 4,9,2 | {} | Not magic: no values of the letters make all the lines agree. Row 1 and row 2 agree only when x = 3, and then row 1 adds to 13, but row 3 to 15.
            """)
    void theSummarySaysWhenTheLinesAgree(String name, String grid, String letters, String summary) {
        JsonNode single = service.post("/squares/verify", grid).ok();
        JsonNode inBatch = service.post("/squares/verify/batch", grid).ok().at("/verdicts/0");
        for (JsonNode verdict : new JsonNode[] {single, inBatch}) {
            assertThat(verdict.get("magic").asBoolean()).isFalse();
            assertThat(verdict.get("letters")).hasToString(letters);
            assertThat(verdict.get("summary").asString()).isEqualTo(summary);
        }
    }

    @Test
    void aBatchCountsIdentities() {
        String body = String.join("\n\n", LUCAS, LUCAS, MIRRORED, LUCAS.replace('c', 'd'));
        assertThat(service.post("/squares/verify/batch", body).ok().toString())
                .startsWith("{\"count\":4,\"magic\":4,\"different\":3,\"differentUpToSymmetry\":2");
    }

    @Test
    void blanksAreStillRefused() {
        assertThat(service.post("/squares/verify", "8 x x; x 5 x; x x 2").problem(422))
                .contains("6 blanks");
        assertThat(service.post("/squares/verify", "8 a b; c 5 d; e f 2").problem(422))
                .contains("6 blanks");
        assertThat(service.post("/squares/verify", "x+3,1,6; 3,?,7; 4,9,2").problem(422))
                .contains("row 2, column 2, and has 1 blank");
    }

    @Test
    void veryLongNumbersAreRefused() {
        assertThat(service.post("/squares/verify", "x+3,1e300,6; 3,x,7; 4,9,2").problem(422))
                .contains("200 digits");
    }
}
