package org.magicsquares.format.read;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.magicsquares.format.read.Bodies.read;
import static org.magicsquares.format.read.Bodies.typed;
import static org.magicsquares.format.read.Bodies.workbook;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A refusal quotes a row or a cell as it was written, and not as it was read. */
class QuotedRowsTest {

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [[null,null,null],[null,"1,000",null],[null,null,null]] | Row 2: in '[null,"1,000",null]', the number
            {"square": [[1, 2], ["(4)", 2.50]]}                     | Row 2: in '["(4)",2.50]', a number in brackets
            [1,"1,000",3,4]                                         | in '[1,"1,000",3,4]'
            [[8,1,6],[3,5],[4,9,2]]                                 | others have 3: '[3,5]'
            [[8,1,6],[1e2,""],[4,9,2]]                              | others have 3: '[1e2,""]'
            [[8,1,6],["one","two",7],[4,9,2]]                       | 'one' is not a number, in column 1
            [[8,1,6],[3,"one","two"],[4,9,2]]                       | 'one' is not a number, in column 2
            [["1 1/2","2 1/2","3 1/2 "],[1,2]]                      | others have 3: '[1,2]'
            [["1 1/2","x + 1",3,4],[1,2,3],[1,2,3]]                 | others have 3: '["1 1/2","x + 1",3,4]'
            1¶2¶"1,000"¶4¶5¶6¶7¶8¶9                                 | 1,000
            """)
    void textIsQuotedAsWritten(String body, String quote) {
        assertThatThrownBy(() -> read(typed(body), true)).hasMessageContaining(quote);
    }

    @Test
    void everyFormOfJsonCellIsQuotedAsWritten() {
        List<String> cells = List.of(
                "null",
                "-0",
                "2.50",
                "1E3",
                "\"\"",
                "\"?\"",
                "\"x\"",
                "\"2x+1\"",
                "\"6/8\"",
                "\"1½\"",
                "\"£2\"",
                "\"−3\"");
        for (String first : cells) {
            for (String second : cells) {
                String row = "[" + first + "," + second + "]";
                assertThatThrownBy(() -> read(typed("[[8,1,6]," + row + ",[4,9,2]]"), true))
                        .hasMessageContaining("'" + row + "'");
            }
        }
    }

    @Test
    void aSheetsRowIsQuotedAsTypedAndNotAsStored() throws IOException {
        byte[] xlsx = workbook(sheet -> {
            IntStream.range(4, 16).forEach(k -> sheet.value(k / 4, k % 4, k));
            sheet.value(0, 0, new BigDecimal("9.0999999999999996"));
            sheet.value(0, 1, 1.0 / 3);
            sheet.style(0, 1).format("?/?").set();
            sheet.value(0, 2, 2.5);
            sheet.style(0, 2).format("# ?/?").set();
            sheet.value(0, 3, "(4)");
        });
        assertThatThrownBy(() -> read(xlsx, false)).hasMessageContaining("in '9.1 1/3 2 1/2 (4)'");
    }

    @Test
    void aSheetsColumnIsQuotedAsTyped() throws IOException {
        byte[] xlsx = workbook(sheet -> {
            IntStream.range(1, 9).forEach(k -> sheet.value(k, 0, k));
            sheet.value(0, 0, "1,000");
        });
        assertThatThrownBy(() -> read(xlsx, false)).hasMessageContaining("in '1,000 1 2 3");
    }

    @Test
    void twoCellsOfASheetAreNotQuotedAsOneNumber() throws IOException {
        byte[] xlsx = workbook(sheet -> IntStream.range(0, 3).forEach(row -> {
            IntStream.range(0, 3).forEach(column -> sheet.value(row, column, 7 * row + 2 * column + 5));
            sheet.value(row, 3, "1/2");
        }));
        assertThatThrownBy(() -> read(xlsx, false)).hasMessageContaining("3 rows of 4 cells");
    }
}
