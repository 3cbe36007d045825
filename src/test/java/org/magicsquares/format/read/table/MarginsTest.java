package org.magicsquares.format.read.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.magicsquares.format.read.Bodies.read;
import static org.magicsquares.format.read.Bodies.typed;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.line.Expected;

/** Every number is in the grid, or is proved to be something else. */
class MarginsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "|8→1→6→¶|3→5→7→¶|4→9→2→",
                "| 8 1 6¶| 3 5 7¶| 4 9 2",
                "8,1,6,15¶3,5,7,15¶4,9,2,15",
                "8,1,6¶3,5,7¶4,9,2¶15,15,15",
                "8,1,6,15¶3,5,7,15¶4,9,2,15¶15,15,15,",
                "8 1 6 15¶3 5 7 15¶4 9 2 15¶15 15 15",
                "8,1,6,15¶3,5,7,15¶4,9,2,15¶15,15,15,45",
                "8,1,6,,15¶3,5,7,,15¶4,9,2,,15¶,,,,¶15,15,15,,15",
                ",1,2,3,¶1,8,1,6,15¶2,3,5,7,15¶3,4,9,2,15¶,15,15,15,",
                "15 15 15 15 15¶15 8 1 6 15¶15 3 5 7 15¶15 4 9 2 15¶15 15 15 15 15",
                "8 1 6 | 15¶3 5 7 | 15¶4 9 2 | 15¶------+---¶15 15 15",
                "8 1 6 = 15¶3 5 7 = 15¶4 9 2 = 15",
                "[8, 1, 6] => 15¶[3, 5, 7] => 15¶[4, 9, 2] => 15",
                "8 1 6¶3 5 7¶4 9 2¶15",
                "4¶8 1 6¶3 5 7¶4 9 2¶7",
                "8 1 6¶3 5 7¶4 9 2¶Time taken¶0.003",
                "8 1 6¶3 5 7¶4 9 2¶Row sums: [15, 15, 15]¶Column sums: [15, 15, 15]¶Diagonals: 15, 15",
                "8 1 6¶3 5 7¶4 9 2¶rows = [15, 15, 15]¶Numbers used: 1 2 3 4 5 6 7 8 9",
                "Dürer (1514)¶A = [8 1 6; 3 5 7; 4 9 2]",
                "int m[3][3] = {{8,1,6},{3,5,7},{4,9,2}};",
                "Result: [[8,1,6],[3,5,7],[4,9,2]]",
                "r1 = [8,1,6]¶r2 = [3,5,7]¶r3 = [4,9,2]",
                "Row 1: [8, 1, 6]¶Row 2: [3, 5, 7]¶Row 3: [4, 9, 2]¶Total: 15",
                ",A,B,C¶top,8,1,6¶middle,3,5,7¶bottom,4,9,2¶Total,15,15,15",
                "[8,1,6].¶[3,5,7].¶[4,9,2].",
                "8, 1, 6, 3,¶5, 7, 4,¶9, 2",
                "[8, 1, 6, 3, 5,¶ 7, 4, 9, 2]",
                "8 1 6 / 3 5 7 / 4 9 2",
                "8,1,6 / 3,5,7 / 4,9,2",
                "$8 $1 $6¶$3 $5 $7¶$4 $9 $2",
                "8 €;1 €;6 €¶3 €;5 €;7 €¶4 €;9 €;2 €",
                "8→→1→→6¶3→→5→→7¶4→→9→→2",
                "|8|1|6|¶|-|-|-|¶|3|5|7|¶|4|9|2|",
                "8 & 1 & 6 \\\\ \\cline{1-3}¶3 & 5 & 7 \\\\ \\cline{1-3}¶4 & 9 & 2"
            })
    void readsTheSquareAndNothingElse(String text) throws IOException {
        for (boolean puzzle : List.of(false, true)) {
            assertThat(Grids.text(read(typed(text), puzzle).grid())).isEqualTo("8 1 6; 3 5 7; 4 9 2");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            2,,¶,5,¶4,, => 2 ? ?; ? 5 ?; 4 ? ?
            3,,¶3,,¶,5,¶4,, => 3 ? ?; ? 5 ?; 4 ? ?
            ,,¶,5,7¶,9,2 => ? ? ?; ? 5 7; ? 9 2
            Row 1: 8, _, _¶Row 2: _, _, _¶Row 3: _, _, 2 => 8 ? ?; ? ? ?; ? ? 2
            r1,,,¶r2,,5,¶r3,,, => ? ? ?; ? 5 ?; ? ? ?
            7 & \\null & \\blank \\\\ \\quad & 6 & \\phantom{x} \\\\ & 10 & {} => 7 ? ?; ? 6 ?; ? 10 ?
            8,,6,15¶,5,,15¶,,2,15¶15,15,15, => 8 ? 6; ? 5 ?; ? ? 2
            ,,,¶,8,?,6¶,?,5,?¶,?,?,2 => 8 ? 6; ? 5 ?; ? ? 2
            1,2,3,6¶4,5,6,15¶7,8,10,25¶12,15,19,16 => 1 2 3; 4 5 6; 7 8 10
            1 2 3 6¶2 3 1 6¶3 1 2 6¶6 6 6 6 => 1 2 3; 2 3 1; 3 1 2
            1 2 3 4 10¶2 1 4 3 10¶3 4 1 2 10¶4 3 2 1 10¶10 10 10 10 10 => 1 2 3 4; 2 1 4 3; 3 4 1 2; 4 3 2 1
            0 0 0¶0 0 0¶0 0 0 => 0 0 0; 0 0 0; 0 0 0
            8 1 6 0¶3 5 7 0¶4 9 2 0¶0 0 0 0 => 8 1 6 0; 3 5 7 0; 4 9 2 0; 0 0 0 0
            [[1,2,3],[4,5,9],[5,7,12]] => 1 2 3; 4 5 9; 5 7 12
            [[1.234,"1,5"],[3,4]] => 1.234 1.5; 3 4
            -£1.50→£2¶£-3→0 => -1.5 2; -3 0
            1 / 2, 3 / 4¶5 / 8, 1 / 8 => 0.5 0.75; 0.625 0.125
            """)
    void keepsEveryCellInItsPlace(String text, String grid) throws IOException {
        for (boolean puzzle : List.of(false, true)) {
            assertThat(Grids.text(read(typed(text), puzzle).grid())).isEqualTo(grid);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            [[1,8,1,6],[2,3,5,7],[3,4,9,2]] => 3 rows of 4 cells
            {"square":[[0,1,2],[8,1,6],[3,5,7],[4,9,2]]} => 4 rows of 3 cells
            [[8,1,6],[],[3,5,7],[4,9,2]] => row 2 has 0 cells
            {|¶|-¶| <b>8</b> || <b>1</b>¶|-¶| <b>3</b> || <b>5</b>¶|} => '<b>8</b>' is not a number
            8,1,6,15¶3,5,7,15¶4,9,3,15¶15,15,15,15 => look like totals
            8,1,6,15¶3,5,7,15¶4,9,2,15¶15,15,15,7 => look like totals
            8,1,6,14¶3,5,7,16¶4,9,2,13 => 3 rows of 4 cells
            A = [8 1 6; 3 5 7; 4 9 2; 1 2] => has 2 cells
            A = [7 7 8¶8 1 6¶3 5 7¶4 9 3] => 4 rows of 3 cells
            x8 1 6 5¶x3 5 7 5¶x4 9 2 5 => 'x3' is not a number
            Magic square 1¶8 1 6¶3 5 7¶4 9 2¶Sum: 15¶Magic square 2¶2 7 6¶9 5 1¶4 3 8 => several squares
            A = [8 1 6; 3 5 7; 4 9 2]¶B = [2 7 6; 9 5 1; 4 3 8] => several squares
            8 1 6 3 5 7 4 9 2¶2 7 6 9 5 1 4 3 8 => several squares
            8 1 6¶5¶4 => line 2, has 1 cell where others have 3
            5-9-1 => '5-9-1' is not a number
            $1 50¢¶$2 $3 => in '$' and in '¢' cannot be added
            10 % 20 %¶30 % 40 % => '%' is not a number
            """)
    void refusesWithTheTrueCause(String text, String cause) {
        for (boolean puzzle : List.of(false, true)) {
            assertThatThrownBy(() -> read(typed(text), puzzle))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining(cause);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            9 ? ? ?; 15 5 4 ?; 8 ? ? 1; 2 14 11 7 => ? ? ?; 5 4 ?; ? ? 1
            ? 7 10 16; 8 ? ? ?; 14 2 ? 3; 11 ? ? 6 => ? ? ?; 2 ? 3; ? ? 6
            6 ? ? 11; 3 ? 2 14; ? ? ? 8; 16 10 7 ? => 6 ? ?; 3 ? 2; ? ? ?
            """)
    void largeCluesAtTheEdgesAreCellsUnlessTheOrderSaysOtherwise(String puzzle, String inside) throws IOException {
        Bodies.Read read = read(typed(puzzle), true);
        assertThat(Grids.text(read.grid())).isEqualTo(puzzle);
        assertThat(read.notes())
                .containsExactly(
                        "Took the large numbers at the edges as cells. If they are the lines' totals, give n=3.");
        Expected orderThree = new Expected(Expected.Kind.PUZZLE, 3);
        assertThat(Grids.text(read(typed(puzzle), orderThree, Bodies.LIMITS).grid()))
                .isEqualTo(inside);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8 ? ? 15¶? 5 ? 15¶? ? 2 15¶15 15 16 15",
                "8 ? ? 15¶? 5 ? 15¶? ? 2 15¶15 15 16 ?",
                "1 ? ? 10¶? 2 ? 16¶? ? 3 19¶17 13 15 ?",
                "0.5 ? ? 3¶? 1 ? 4¶? ? 1.5 7¶6 5.5 2.5 ?",
                "6 ? ? 11¶3 ? 2 14¶? ? ? 8¶16 10 7",
                "6,?,?,11¶3,?,2,14¶?,?,?,8¶16,10,7,",
                "6 ? ? 11¶3 ? 2 14¶? ? ? 8"
            })
    void numbersThatCouldWellBeTotalsAreStillRefused(String text) {
        assertThatThrownBy(() -> read(typed(text), true)).hasMessageContaining("look like totals");
    }

    @Test
    void refusesEmptyRowsThatCouldBeMarginsOrBlanks() {
        assertThatThrownBy(() -> read(typed("Title,,¶,,¶8,,6¶,5,¶,,"), true))
                .hasMessageContaining("margins, or blanks");
    }

    @Test
    void notesNameEachThingOnce() throws IOException {
        assertThat(read(typed("My {best} square¶3¶8,1,6,15¶3,5,7,15¶4,9,2,15"), false)
                        .notes())
                .containsExactlyInAnyOrder(
                        "Skipped line 1: 'My {best} square'.",
                        "Skipped line 2: '3'.",
                        "Skipped the 3 numbers in the margins as the lines' totals.");
    }
}
