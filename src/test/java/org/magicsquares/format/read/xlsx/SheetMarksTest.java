package org.magicsquares.format.read.xlsx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.ReadLimits;

/** Borders and merges count however far down a sheet they are. */
class SheetMarksTest {
    private static final ReadLimits LIMITS = new ReadLimits(50, 200, 1000, 64 << 20, 100_000, 5_000_000);

    /** Style 1 rules a cell. */
    private static final String STYLES = """
            <borders><border/><border><left style='thin'/><right style='thin'/></border></borders>
            <cellXfs><xf/><xf borderId='1'/></cellXfs>""";

    /** Without its blank edges it is a square of order 3. */
    private static final String PUZZLE = "16 3 2 ?; 5 10 11 ?; 9 6 7 ?; ? ? ? ?";

    @Test
    void everyRuledGridOfABatchKeepsItsBlankEdges() throws IOException {
        String rows = (rowsOfPuzzle("<c s='1'>%s</c>") + "<row/>").repeat(880);
        assertThat(batch("<sheetData>" + rows + "</sheetData>")).hasSize(880).containsOnly(PUZZLE);
    }

    @Test
    void everyGridOfMergedBoxesKeepsItsBlankEdges() throws IOException {
        int count = 1_300;
        String rows = (rowsOfPuzzle("<c>%s</c><c/>") + "<row/>").repeat(count);
        StringBuilder merges = new StringBuilder();
        // A sheet may list its merges in any order.
        for (int square = count - 1; square >= 0; square--) {
            for (int cell = 0; cell < 16; cell++) {
                int row = 5 * square + cell / 4 + 1;
                int left = 2 * (cell % 4);
                merges.append("<mergeCell ref='%s:%s'/>".formatted(new Address(row, left), new Address(row, left + 1)));
            }
        }
        assertThat(batch("<sheetData>" + rows + "</sheetData>" + merges))
                .hasSize(count)
                .containsOnly(PUZZLE);
    }

    @Test
    void aTallMergeLeavesRoomForTheMergesAfterIt() throws IOException {
        String sheet = """
                <sheetData><row><c><v>8</v></c><c/><c><v>1</v></c><c/><c/><c/></row>
                <row><c><v>3</v></c><c/><c><v>5</v></c><c/><c/><c/></row>
                <row><c/><c/><c/><c/><c/><c/></row></sheetData><mergeCell ref='A9:XFD1048576'/>""";
        String boxes = "<mergeCell ref='A#:B#'/><mergeCell ref='C#:D#'/><mergeCell ref='E#:F#'/>";
        assertThat(batch(sheet + boxes.replace('#', '1') + boxes.replace('#', '2') + boxes.replace('#', '3')))
                .containsExactly("8 1 ?; 3 5 ?; ? ? ?");
    }

    @Test
    void tooManyBoxesAreRefusedWithTheLimit() {
        assertThatThrownBy(() -> batch("<mergeCell ref='A9:B9'/>".repeat(100_001)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("a sheet with more than 100,000 merged boxes");
        assertThatThrownBy(() -> batch("<sheetData>" + "<row><c s='1'/></row><row/>".repeat(100_001) + "</sheetData>"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("a sheet with more than 100,000 ruled squares");
    }

    /** @param cell the XML of a cell, with a place for its value */
    private static String rowsOfPuzzle(String cell) {
        StringBuilder xml = new StringBuilder();
        for (String row : PUZZLE.split("; ")) {
            xml.append("<row>");
            for (String clue : row.split(" ")) {
                xml.append(cell.formatted(clue.equals("?") ? "" : "<v>" + clue + "</v>"));
            }
            xml.append("</row>");
        }
        return xml.toString();
    }

    private static List<String> batch(String sheet) throws IOException {
        return Bodies.batch(new RawWorkbook(sheet).styles(STYLES).packed(), null, LIMITS).value().stream()
                .map(found -> found instanceof Found.Square square ? Bodies.text(square) : found.toString())
                .toList();
    }
}
