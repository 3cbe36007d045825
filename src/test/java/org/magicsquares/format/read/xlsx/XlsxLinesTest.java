package org.magicsquares.format.read.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.magicsquares.format.read.Bodies.read;
import static org.magicsquares.format.read.Bodies.workbook;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.BorderSide;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Grids;

class XlsxLinesTest {

    @Test
    void readsAWorkbookAsItIsShown() throws IOException {
        byte[] xlsx = workbook(sheet -> {
            sheet.value(0, 0, "My square");
            IntStream.range(0, 4)
                    .forEach(k -> sheet.value(
                            2 + k / 2,
                            1 + k % 2,
                            new BigDecimal(List.of("9.0999999999999996", "1.234", "-3", "1E+20")
                                    .get(k))));
        });
        assertThat(Grids.text(read(xlsx, false).grid())).isEqualTo("9.1 1.234; -3 100000000000000000000");
        assertThat(Grids.text(read(workbook(sheet -> List.of(0, 2).forEach(k -> sheet.value(k, k, 8 - 3 * k))), true)
                        .grid()))
                .isEqualTo("8 ? ?; ? ? ?; ? ? 2");
    }

    @Test
    void refusesAFractionThatTheSheetTurnedIntoADate() throws IOException {
        byte[] xlsx = workbook(sheet -> {
            IntStream.range(0, 4).forEach(k -> sheet.value(k / 2, k % 2, 46_000 + k));
            sheet.style(1, 1).format("d-mmm").set();
        });
        assertThatThrownBy(() -> read(xlsx, false)).hasMessageContaining("the date in B2");
    }

    @Test
    void aMistypedFirstCellIsNoNameBesideAPuzzle() throws IOException {
        byte[] xlsx = loShu(sheet -> {});
        byte[] mistyped = edited(
                xlsx,
                "xl/worksheets/sheet1.xml",
                xml -> xml.replaceFirst("<c r=\"A1\".*?</c>", "<c r=\"A1\" t=\"inlineStr\"><is><t>eight</t></is></c>"));
        assertThatThrownBy(() -> read(mistyped, true)).hasMessageContaining("'eight' is not a number");
    }

    @Test
    void refusesAZipThatUnpacksToTooMuch() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("xl/worksheets/sheet1.xml"));
            zip.write(new byte[2 << 20]);
        }
        assertThatThrownBy(() -> read(bytes.toByteArray(), false)).hasMessageContaining("unpacks to more than");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bordersShowWhereAPuzzleIs(boolean onlyRoundTheOutside) throws IOException {
        byte[] xlsx = workbook(sheet -> {
            sheet.value(0, 0, "Puzzle 1");
            sheet.value(3, 3, 5);
            sheet.value(4, 4, 2);
            for (int k = 0; k < 9; k++) {
                StyleSetter style = sheet.style(2 + k / 3, 2 + k % 3);
                if (!onlyRoundTheOutside) {
                    style.borderStyle("thin").set();
                } else if (k % 3 != 1) {
                    style.borderStyle(k % 3 == 0 ? BorderSide.LEFT : BorderSide.RIGHT, "thin")
                            .set();
                }
            }
        });
        assertThat(Grids.text(read(xlsx, true).grid())).isEqualTo("? ? ?; ? 5 ?; ? ? 2");
        assertThat(read(xlsx, false).grid()).isEqualTo(read(xlsx, true).grid());
    }

    @ParameterizedTest
    @CsvSource({"1, 4", "2, 2", "2, 3"})
    void withNoBordersAFewCluesDoNotShowWhereItIs(int height, int width) throws IOException {
        byte[] xlsx = workbook(sheet ->
                IntStream.range(0, height * width).forEach(k -> sheet.value(1 + k / width, 1 + k % width, 10 + 3 * k)));
        assertThatThrownBy(() -> read(xlsx, true)).hasMessageContaining("Put borders on its cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# ?/?", "# ??/??", "?/12"})
    void aCellShownAsAFractionIsThatFraction(String format) throws IOException {
        byte[] xlsx = workbook(sheet -> {
            IntStream.range(0, 4)
                    .forEach(k -> sheet.value(k / 2, k % 2, new double[] {1 / 12.0, -17 / 12.0, 3, 0.1234567}[k]));
            sheet.range(0, 0, 1, 1).style().format(format).set();
        });
        assertThat(Grids.text(read(xlsx, false).grid())).isEqualTo("1/12 -17/12; 3 0.1234567");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            xl/styles.xml            | numFmtId="0"          | numFmtId="56"                 | the date in A1
            xl/workbook.xml          | schemas.openxmlformats.org/spreadsheetml/2006 | purl.oclc.org/ooxml/spreadsheetml | strict Open XML
            xl/worksheets/sheet1.xml | <v>8</v>              | <f>4+4</f>                    | formula in A1 was never calculated
            """)
    void refusesWithTheCause(String part, String text, String replacement, String cause) throws IOException {
        byte[] xlsx =
                edited(loShu(sheet -> sheet.style(0, 0).bold().set()), part, xml -> xml.replace(text, replacement));
        assertThatThrownBy(() -> read(xlsx, false)).hasMessageContaining(cause);
    }

    @Test
    void aFormulasZeroCountsOnlyIfItWasCalculated() throws IOException {
        byte[] calculated = edited(
                loShu(sheet -> {}), "xl/worksheets/sheet1.xml", xml -> xml.replace("<v>8</v>", "<f>4-4</f><v>0</v>"));
        assertThat(Grids.text(read(calculated, false).grid())).startsWith("0 1 6");
        byte[] left = edited(
                calculated,
                "xl/workbook.xml",
                xml -> xml.replace("</workbook>", "<calcPr fullCalcOnLoad=\"1\"/></workbook>"));
        assertThatThrownBy(() -> read(left, false)).hasMessageContaining("never calculated");
    }

    @Test
    void readsAWorkbookWithNoStyles() throws IOException {
        assertThat(Grids.text(read(edited(loShu(sheet -> {}), "xl/styles.xml", xml -> null), false)
                        .grid()))
                .startsWith("8 1 6");
    }

    @Test
    void notesHiddenRowsAndColumns() throws IOException {
        assertThat(read(
                                loShu(sheet -> {
                                    sheet.hideRow(1);
                                    sheet.hideColumn(2);
                                }),
                                false)
                        .notes())
                .hasSize(2)
                .anyMatch(note -> note.startsWith("Row 2 is hidden"))
                .anyMatch(note -> note.startsWith("Column C is hidden"));
    }

    @Test
    void aSquareOnEachSheetIsSeveral() throws IOException {
        byte[] xlsx = loShu(sheet -> fill(sheet.getWorkbook().newWorksheet("Sheet2")));
        assertThatThrownBy(() -> read(xlsx, false)).hasMessageContaining("several squares");
    }

    @ParameterizedTest
    @CsvSource({
        "<f>8.4-1</f>, 7.40000000000001, 7.4",
        "<f>1-8.4</f>, -7.3999999999999897, -7.4",
        "<f>1/3</f>, 0.33333333333333331, 0.333333333333333",
        "'', 7.40000000000001, 7.40000000000001"
    })
    void onlyAFormulasResultLosesAFloatsError(String formula, String stored, String shown) throws IOException {
        byte[] xlsx = edited(
                loShu(sheet -> {}),
                "xl/worksheets/sheet1.xml",
                xml -> xml.replace("<v>8</v>", formula + "<v>" + stored + "</v>"));
        assertThat(Grids.text(read(xlsx, false).grid())).startsWith(shown + " 1 6;");
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "1, 2", "2, 1", "3, 3"})
    void aMergedBoxIsOneCell(int height, int width) throws IOException {
        assertThat(Grids.text(read(boxes("816357492", height, width), false).grid()))
                .isEqualTo("8 1 6; 3 5 7; 4 9 2");
        assertThat(Grids.text(read(boxes("8163?7492", height, width), true).grid()))
                .isEqualTo("8 1 6; 3 ? 7; 4 9 2");
    }

    @Test
    void unevenMergedBoxesAreNamedAsTheCause() throws IOException {
        byte[] xlsx = workbook(sheet -> {
            IntStream.range(0, 9).forEach(k -> sheet.value(k / 3, k == 2 ? 3 : k % 3, "816357492".charAt(k) - '0'));
            sheet.range(0, 1, 0, 2).merge();
        });
        assertThatThrownBy(() -> read(xlsx, false)).hasMessageContaining("Some are merged");
    }

    @Test
    void bordersThatAreNotSquareProveNothing() throws IOException {
        byte[] xlsx = loShu(
                sheet -> sheet.range(0, 0, 21, 6).style().borderStyle("thin").set());
        assertThat(Grids.text(read(xlsx, false).grid())).isEqualTo("8 1 6; 3 5 7; 4 9 2");
    }

    /** A square of order 3 with each cell in a merged box, which is left empty for a "?". */
    private static byte[] boxes(String digits, int height, int width) throws IOException {
        return workbook(sheet -> {
            for (int k = 0; k < 9; k++) {
                int top = k / 3 * height;
                int left = k % 3 * width;
                if (digits.charAt(k) != '?') {
                    sheet.value(top, left, digits.charAt(k) - '0');
                }
                sheet.range(top, left, top + height - 1, left + width - 1).merge();
            }
        });
    }

    private static byte[] loShu(Consumer<Worksheet> more) throws IOException {
        return workbook(more.andThen(XlsxLinesTest::fill));
    }

    private static void fill(Worksheet sheet) {
        IntStream.range(0, 9).forEach(k -> sheet.value(k / 3, k % 3, "816357492".charAt(k) - '0'));
    }

    /** With one part changed or, where the change gives null, left out. */
    private static byte[] edited(byte[] xlsx, String part, UnaryOperator<String> change) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipFile in = ZipFile.builder().setByteArray(xlsx).get();
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (ZipArchiveEntry entry : Collections.list(in.getEntries())) {
                String xml = new String(in.getInputStream(entry).readAllBytes(), UTF_8);
                String kept = entry.getName().equals(part) ? change.apply(xml) : xml;
                if (kept != null) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    out.write(kept.getBytes(UTF_8));
                }
            }
        }
        return bytes.toByteArray();
    }
}
