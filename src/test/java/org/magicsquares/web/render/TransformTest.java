package org.magicsquares.web.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;

class TransformTest {
    private static Client.Reply render(String transform, String grid) {
        return Application.with().post("/squares/render?format=csv&transform=" + transform, grid);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            turns clockwise       | Rotate-90          | 8 1 6; 3 5 7; 4 9 2     | 4,3,8 9,5,1 2,7,6
            standard form         | standard           | 8 1 6; 3 5 7; 4 9 2     | 2,7,6 9,5,1 4,3,8
            its own complement    | add:10,complement  | 8 1 6; 3 5 7; 4 9 2     | 12,19,14 17,15,13 16,11,18
            in order              | add:-7,times:2     | 8 1 6; 3 5 7; 4 9 2     | 2,-12,-2 -8,-4,0 -6,4,-10
            blanks and fractions  | times:1/2,transpose| 8 1 ?; ? 5 ?; ? ? 2     | 4,, 1/2,5/2, ,,1
            decimals              | times:0.5          | 8 1 ?; ? 5 ?; ? ? 2     | 4,0.5, ,2.5, ,,1
            places are kept       | times:1/2          | 0.80 0.10; 0.30 0.50    | 0.40,0.05 0.15,0.25
            expressions           | times:2,add:1,flip-up-down | x+3 1 6; 3 x 7; 4 9 ? | 9,19, 7,2x+1,15 2x+7,3,13
            letters mark blanks   | add:1,transpose    | 8 a b; c 5 d; e f 2     | 9,c,e a,6,f b,d,3
            zeros mark blanks     | add:1,transpose    | 8 0 0; 0 5 0; 0 0 2     | 9,0,0 0,6,0 0,0,3
            one zero is a number  | add:1              | 7 0 5; 2 4 6; 3 8 9     | 8,1,6 3,5,7 4,9,10
            so are zeros that fit | add:1              | 1 -1 0; -1 0 1; 0 1 -1  | 2,0,1 0,1,2 1,2,0
            """)
    void changesAGrid(String name, String transform, String grid, String expected) {
        assertThat(render(transform, grid).text().strip().replace('\n', ' ')).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            complement              | 8 1 6; 3 ? 7; 4 9 2   | 422 | 1 cell with a blank or a letter
            standard                | x+3 1 6; 3 x 7; 4 9 2 | 422 | 2 cells with a blank or a letter
            times:0                 | 8 1 6; 3 5 7; 4 9 2   | 400 | every number 0
            add:x                   | 8 1 6; 3 5 7; 4 9 2   | 400 | not a number
            spin                    | 8 1 6; 3 5 7; 4 9 2   | 400 | add:-7
            times:1e999,times:1e999 | 8 1 6; 3 5 7; 4 9 2   | 422 | 1,000 digits
            """)
    void refuses(String transform, String grid, int status, String reason) {
        assertThat(render(transform, grid).problem(status)).contains(reason);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            letters that differ | 8 1 6; a 5 b; c 9 2   | 8,1,6,15 a,5,b, c,9,2, ,15,,15
            one letter          | 8 1 6; x 5 x; x 9 2   | 8,1,6,15 x,5,x, x,9,2, ,15,,15
            zeros               | 8 1 6; 0 5 0; 0 9 2   | 8,1,6,15 0,5,0, 0,9,2, ,15,,15
            but algebra adds up | 8 1 6; 3 5 7; 2x 9 2  | 8,1,6,15 3,5,7,15 2x,9,2,2x+11 2x+11,15,15,15
            """)
    void aLineWithAMarkForABlankHasNoTotal(String name, String grid, String expected) {
        assertThat(render("identity&totals=true", grid).text().strip().replace('\n', ' '))
                .isEqualTo(expected);
    }
}
