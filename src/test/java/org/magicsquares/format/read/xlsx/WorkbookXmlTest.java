package org.magicsquares.format.read.xlsx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.line.Row;

/** Workbooks that are given as XML: the ways to store a square, and the ways to make a small file costly. */
class WorkbookXmlTest {
    private static final ReadLimits LIMITS = new ReadLimits(50, 200, 1000, 8 << 20, 100_000, 5_000_000);
    private static final Expected SQUARE = new Expected(Expected.Kind.SQUARE, null);
    private static final String LO_SHU = "8 1 6; 3 5 7; 4 9 2";
    private static final String EIGHT = "<c><v>8</v></c>";
    private static final String ROWS = """
            <row><c><v>8</v></c><c><v>1</v></c><c><v>6</v></c></row>
            <row><c><v>3</v></c><c><v>5</v></c><c><v>7</v></c></row>
            <row><c><v>4</v></c><c><v>9</v></c><c><v>2</v></c></row>""";

    @Test
    void emptyCellsWithAFillDoNotWidenARow() throws IOException {
        RawWorkbook workbook = below(repeated(2_000, k -> "<row><c r='XFD" + (k + 4) + "' s='1'/></row>"));
        assertThat(widths(workbook)).hasSize(2_003).startsWith(3, 3, 3).containsOnly(3, 0);
        assertThat(square(workbook)).isEqualTo(LO_SHU);
        assertThat(widths(firstRow(EIGHT + "<c r='XFD1' s='1'/>"))).containsExactly(1);
    }

    @Test
    void aRowThatIsOnlyCoveredByAMergeHasNoWidth() throws IOException {
        RawWorkbook workbook = new RawWorkbook("""
                <sheetData><row><c r='E1'/><c r='F1'/><c r='G1'/></row><row><c r='E2'/><c r='F2'/></row></sheetData>
                <mergeCell ref='E1:F2'/>""");
        assertThat(widths(workbook)).containsExactly(6, 0);
    }

    @Test
    void anEmptyBoxCountsAlthoughItsCellsAreNotStored() throws IOException {
        RawWorkbook workbook = new RawWorkbook(
                "<sheetData><row>" + EIGHT + "<c r='J1' s='1'/></row></sheetData><mergeCell ref='C1:D1'/>");
        assertThat(widths(workbook)).containsExactly(4);
    }

    @Test
    void titlesMergedOverWholeRowsLeaveRoomForTheSquaresBoxes() throws IOException {
        String title = "<row>" + text("Title") + "<c/>".repeat(16_383) + "</row>";
        String boxes = ROWS.replace("</c>", "</c><c/>").replace("<c><v>5</v></c>", "<c/>");
        String merges = repeated(
                3,
                k -> "<mergeCell ref='A#:B#'/><mergeCell ref='C#:D#'/><mergeCell ref='E#:F#'/>"
                        .replace("#", String.valueOf(k + 3)));
        RawWorkbook workbook = new RawWorkbook("<sheetData>" + title + title + boxes + "</sheetData>"
                + "<mergeCell ref='A1:XFD1'/><mergeCell ref='A2:XFD2'/>" + merges);
        assertThat(square(workbook)).isEqualTo("8 1 6; 3 ? 7; 4 9 2");
    }

    static Stream<Arguments> squares() {
        return Stream.of(
                argumentSet("the last cell of the grid", below("<row r='1048576'><c r='XFD1048576'/></row>")),
                argumentSet("the longest text", below("<row r='9'>" + text("&#x4E2D;".repeat(32_767)) + "</row>")),
                argumentSet("a merge of all the rest", after("<mergeCell ref='A9:XFD1048576'/>")),
                argumentSet("columns past the grid", after("<col min='9' max='2147483647' hidden='1'/>")),
                argumentSet("a false dimension", after("<dimension ref='A1:ZZZZZZ999999999'/>")),
                argumentSet(
                        "runs of text", forEight("<c t='inlineStr'><is> <r><t>1</t></r> <r><t>6/2</t></r></is></c>")),
                argumentSet(
                        "a shared text with a guide to its sound",
                        forEight("<c t='s'><v>1</v></c>").strings("<si/><si><t>8</t><rPh><t>hachi</t></rPh></si>")),
                argumentSet("a shared formula", forEight("<c><f t='shared' si='7'/><v>8</v></c>")),
                argumentSet("cells out of order", forEight("<c r='C1'/><c r='A1'><v>8</v></c>")),
                argumentSet(
                        "parts with other names",
                        forEight("<c t='s'><v>0</v></c>")
                                .part("xl/_rels/workbook.xml.rels", """
                                        <Relationships><Relationship Id='one' Target='/XL/Worksheets/Sheet1.xml'/>
                                        <Relationship Id='two' Type='a/sharedStrings' Target='../words.bin'/></Relationships>""")
                                .part("words.bin", "<sst><si><t>8</t></si></sst>")),
                argumentSet(
                        "a hidden sheet and a chart",
                        after("")
                                .sheets("""
                                        <sheet name='Old' state='hidden' r:id='one'/><sheet name='Chart' r:id='two'/>
                                        <sheet name='New' r:id='one'/>""")
                                .part("xl/_rels/workbook.xml.rels", """
                                        <Relationships><Relationship Id='one' Target='worksheets/sheet1.xml'/>
                                        <Relationship Id='two' Target='chart.xml'/></Relationships>""")
                                .part("xl/chart.xml", "<chartsheet/>")));
    }

    @ParameterizedTest
    @MethodSource("squares")
    void readsTheSquare(RawWorkbook workbook) throws IOException {
        assertThat(square(workbook)).isEqualTo(LO_SHU);
    }

    static Stream<Arguments> costly() {
        String huge = "1".repeat(600_000);
        String longest = "a".repeat(32_767);
        String hugeToken = "a text or an XML tag of more than 524,288 bytes";
        String longCell = "a cell of more than 32,767 characters";
        String spreadOut = "come to more than 8,388,608 characters";
        return Stream.of(
                argumentSet("a merge", after("<mergeCell ref='A9:ZZZZZ9'/>"), "'ZZZZZ9' is outside a sheet"),
                argumentSet("a cell", firstRow("<c r='ZZZZZZZZZZ9'/>"), "runs from A1 to XFD1048576"),
                argumentSet("the next column", firstRow("<c r='XFE1'/>"), "'XFE1' is outside"),
                argumentSet("the next row", below("<row r='1048577'/>"), "row 1,048,577, column 1 is outside"),
                argumentSet("cells with no address", firstRow("<c/>".repeat(16_385)), "column 16,385 is outside"),
                argumentSet("an array", firstRow("<c><f t='array' ref='A1:A9999999'/></c>"), "'A9999999' is outside"),
                argumentSet("rows out of order", below("<row r='2'/>"), "row 2 is stored after row 3"),
                argumentSet("no address", firstRow("<c r='1A'/>"), "'1A' is not the address of a cell"),
                argumentSet("a text", firstRow(text(longest + "a")), longCell),
                argumentSet("runs", firstRow(text("a</t><t>".repeat(32_768))), longCell),
                argumentSet("a shared text", after("").strings("<si><t>a" + longest + "</t></si>"), longCell),
                argumentSet("a value", firstRow("<c><v>" + huge + "</v></c>"), hugeToken),
                argumentSet("a formula", firstRow("<c><f>" + huge + "</f></c>"), hugeToken),
                argumentSet("an attribute", firstRow("<c x='" + huge + "'/>"), hugeToken),
                argumentSet("a comment", after("<!--" + huge + "-->"), hugeToken),
                argumentSet("digits", forEight("<c><v>" + "1".repeat(2_000) + "</v></c>"), "in A1 has more than 1,000"),
                argumentSet("a row", firstRow(text(longest).repeat(33)), "a row of more than 1,048,576 characters"),
                argumentSet("nesting", after("<a>".repeat(64)), "more than 64 deep"),
                argumentSet("tags", after(repeated(20_000, k -> "<a" + k + "/>")), "different XML names"),
                argumentSet("attributes", after(repeated(20_000, k -> "<a b" + k + "=''/>")), "different XML names"),
                argumentSet(
                        "namespaces",
                        after("<a" + repeated(201, k -> " xmlns:b" + k + "='c'") + "/>"),
                        "more than 200 attributes"),
                argumentSet("styles", after("").styles("<xf/>".repeat(110_000)), "styles that unpack to more than"),
                argumentSet("a missing text", firstRow("<c t='s'><v>2000000000</v></c>"), "A1 refers to a text"),
                argumentSet(
                        "one text many times",
                        below("<row><c t='s'><v>0</v></c></row>".repeat(300))
                                .strings("<si><t>" + longest + "</t></si>"),
                        spreadOut),
                argumentSet(
                        "far words", below("<row><c r='XFD1' t='str'><v>note</v></c></row>".repeat(600)), spreadOut),
                argumentSet(
                        "one part for two sheets",
                        after("").sheets("<sheet name='Ann' r:id='one'/><sheet name='Bob' r:id='one'/>"),
                        "sheet 'Bob' has no cells of its own"),
                argumentSet(
                        "entities", after("").part("xl/styles.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"), "DOCTYPE"),
                argumentSet(
                        "a long name", after("").part("_rels/.rels", mainPart("a/".repeat(128))), "longer than 255"));
    }

    @ParameterizedTest
    @MethodSource("costly")
    void refusesWithTheCause(RawWorkbook workbook, String cause) {
        assertThatThrownBy(() -> square(workbook)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <c t='e'><v>#N/A</v></c>       | cell A1 holds an error
            <c><v>eight</v></c>            | cell A1 holds an error
            <c t='d'><v>2024-01-08</v></c> | the date in A1
            <c t='b'><v>1</v></c>          | 'true' is not a number
            """)
    void namesACellThatIsNoNumber(String cell, String cause) {
        assertThatThrownBy(() -> square(forEight(cell))).hasMessageContaining(cause);
    }

    @Test
    void refusesAZipOfTooManyParts() {
        RawWorkbook workbook = after("");
        IntStream.range(0, 20_000).forEach(k -> workbook.part("xl/media/image" + k, ""));
        ReadLimits roomy = new ReadLimits(50, 200, 1000, 64 << 20, 100_000, 5_000_000);
        assertThatThrownBy(() -> Bodies.read(workbook.packed(), SQUARE, roomy))
                .hasMessageContaining("1,048,576 bytes to list its entries");
    }

    @Test
    void aWordDocumentIsNoWorkbook() {
        RawWorkbook document =
                after("").part("_rels/.rels", mainPart("word.xml")).part("word.xml", "<document/>");
        assertThatThrownBy(() -> square(document)).hasMessageContaining("not an xlsx workbook");
    }

    @Test
    void anArrayFormulaCalculatesAllItsCellsAndNoOthers() throws IOException {
        String rows = ROWS.replace(EIGHT, "<c><f t='array' ref='A1:A2'>D1:D2</f><v>8</v></c>")
                .replace("<v>3</v>", "<v>3.00000000000001</v>")
                .replace("<v>4</v>", "<v>4.00000000000001</v>");
        assertThat(square(new RawWorkbook("<sheetData>" + rows + "</sheetData>")))
                .isEqualTo("8 1 6; 3 5 7; 4.00000000000001 9 2");
    }

    @ParameterizedTest
    @CsvSource({"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml"})
    void theMeterCanStopAScanThatGivesNoRow(String part) {
        Refusal gone = new Refusal(Refusal.Kind.BUSY, "The client has gone.");
        Meter meter = new Meter() {
            private long nodes;

            @Override
            public void work(long more) {
                nodes += more;
                if (nodes > 5_000) {
                    throw gone;
                }
            }
        };
        // The XML is never closed, so a scan that ran to its end would give another refusal.
        RawWorkbook workbook = after("").part(part, "<a>" + "<b/>".repeat(100_000));
        assertThatThrownBy(() -> lines(workbook, meter)).isSameAs(gone);
    }

    private static RawWorkbook below(String rows) {
        return new RawWorkbook("<sheetData>" + ROWS + rows + "</sheetData>");
    }

    private static RawWorkbook after(String xml) {
        return new RawWorkbook("<sheetData>" + ROWS + "</sheetData>" + xml);
    }

    private static RawWorkbook forEight(String cell) {
        return new RawWorkbook("<sheetData>" + ROWS.replace(EIGHT, cell) + "</sheetData>");
    }

    private static RawWorkbook firstRow(String cells) {
        return new RawWorkbook("<sheetData><row>" + cells + "</row></sheetData>");
    }

    private static String mainPart(String name) {
        return "<Relationships><Relationship Type='a/officeDocument' Target='" + name + "'/></Relationships>";
    }

    private static String text(String words) {
        return "<c t='inlineStr'><is><t>" + words + "</t></is></c>";
    }

    private static String repeated(int count, IntFunction<String> each) {
        return IntStream.range(0, count).mapToObj(each).collect(Collectors.joining());
    }

    private static String square(RawWorkbook workbook) throws IOException {
        return Grids.text(Bodies.read(workbook.packed(), SQUARE, LIMITS).grid());
    }

    private static List<Integer> widths(RawWorkbook workbook) throws IOException {
        return lines(workbook, Meter.NONE).stream()
                .filter(Row.class::isInstance)
                .map(line -> ((Row) line).width())
                .toList();
    }

    private static List<Line> lines(RawWorkbook workbook, Meter meter) throws IOException {
        ReadContext context = new ReadContext(SQUARE, LIMITS, new ReadMeter(LIMITS, false, meter), new Notes());
        List<Line> lines = new ArrayList<>();
        try (XlsxLines source = new XlsxLines(new ByteArrayInputStream(workbook.packed()), context)) {
            for (Line line = source.next(); line != null; line = source.next()) {
                lines.add(line);
            }
        }
        return lines;
    }
}
