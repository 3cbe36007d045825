package org.magicsquares.format.read.source;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Range;
import com.google.common.collect.TreeRangeSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.numbers.fraction.BigFraction;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.Markup;

/** The rows of a workbook's visible sheets, one sheet after another. An empty cell between borders is a blank. */
public final class XlsxRows implements RowSource {
    public static final String MAGIC = "PK\3\4";

    /** A sheet shows 15 digits, and stores 9.1 as 9.0999999999999996. */
    private static final MathContext AS_SHOWN = new MathContext(15);

    private static final int LARGEST_DENOMINATOR = 100_000;
    private static final int LONGEST_GAP = 100;
    /** ECMA-376's built-in formats of dates and times, with the East Asian and Thai ones. */
    private static final Pattern BUILT_IN_DATES = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01]");
    /** What a format holds besides its codes: quoted text, colours and locales, and escaped characters. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*+\"|\\[[^\\]]{0,60}+\\]|[\\\\_*].");

    private final CellReader cellReader;
    private final Notes notes;
    private final XlsxParts parts;
    private final ReadableWorkbook workbook;
    private final Iterator<Sheet> sheets;
    private final Deque<Row> ready = new ArrayDeque<>();
    private Iterator<org.dhatim.fastexcel.reader.Row> rows = Collections.emptyIterator();
    private XlsxParts.Marks marks = new XlsxParts.Marks(Map.of(), TreeRangeSet.create());
    private int lastRow;
    private String unit = "row";

    public XlsxRows(InputStream in, CellReader cellReader, ReadLimits limits, Notes notes) throws IOException {
        this.cellReader = cellReader;
        this.notes = notes;
        int packedLimit = (int) (limits.xlsxBytes() / 4);
        byte[] zip = in.readNBytes(packedLimit + 1);
        if (zip.length > packedLimit) {
            throw XlsxParts.tooLarge("is larger than", packedLimit);
        }
        this.parts = damageRefused(() -> new XlsxParts(zip, limits.xlsxBytes()));
        this.workbook = damageRefused(
                () -> new ReadableWorkbook(new ByteArrayInputStream(zip), new ReadingOptions(parts.hasStyles(), true)));
        this.sheets = workbook.getSheets()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                .iterator();
    }

    @Override
    public Shape shape() {
        return Shape.SHEET;
    }

    @Override
    public @Nullable Row next() {
        boolean more = true;
        while (ready.isEmpty() && more) {
            more = damageRefused(this::advance);
        }
        return ready.poll();
    }

    private boolean advance() throws IOException, XMLStreamException {
        if (rows.hasNext()) {
            read(rows.next());
        } else if (sheets.hasNext()) {
            Sheet sheet = sheets.next();
            marks = parts.marks(sheet.getId());
            unit = sheet.getIndex() > 0 ? "sheet " + (sheet.getIndex() + 1) + ", row" : "row";
            rows = sheet.openStream().iterator();
            if (lastRow > 0 && rows.hasNext()) {
                // A row with no cells at all keeps one sheet's rows apart from the next one's.
                ready.add(new Row.Builder(new Row.Place("row", 0), "", 0).build());
                lastRow = 0;
            }
        } else {
            return false;
        }
        return true;
    }

    private void read(org.dhatim.fastexcel.reader.Row source) {
        // A sheet leaves out its empty rows, but a puzzle may need them.
        for (int missing = lastRow + 1;
                lastRow > 0 && missing < Math.min(source.getRowNum(), lastRow + LONGEST_GAP);
                missing++) {
            Row.Builder empty = new Row.Builder(new Row.Place(unit, missing), "", 1);
            empty.add(null, CellType.EMPTY);
            ready.add(empty.build());
        }
        lastRow = source.getRowNum();
        Range<Integer> ruled = marks.ruled().getOrDefault(lastRow, Range.closedOpen(0, 0));
        String text = source.stream()
                .filter(Objects::nonNull)
                .limit(40)
                .map(Cell::getText)
                .collect(Collectors.joining(" "))
                .strip();
        Row.Builder row = new Row.Builder(new Row.Place(unit, lastRow), text, source.getCellCount());
        for (int column = 0; column < Math.max(1, source.getCellCount()); column++) {
            Cell cell = source.getOptionalCell(column).orElse(null);
            if (cell == null || cell.getType() == org.dhatim.fastexcel.reader.CellType.EMPTY) {
                row.add(null, ruled.contains(column) ? CellType.BLANK : CellType.EMPTY);
                continue;
            }
            read(cell, ruled.contains(column) ? "?" : "", row);
            if (source.isHidden()) {
                notes.add("Row %d is hidden in the sheet, and was read like any other.", lastRow);
            }
            if (marks.hiddenColumns().contains(column)) {
                notes.add(
                        "Column %s is hidden in the sheet, and was read like any other.",
                        CellAddress.convertNumToColString(column));
            }
        }
        ready.add(row.role(ruled.isEmpty() ? Row.Role.PLAIN : Row.Role.RULED).build());
    }

    private void read(Cell cell, String ifEmpty, Row.Builder row) {
        String text = Markup.plain(cell.getText()).strip();
        boolean placeholder = parts.isUncalculated() && "0".equals(cell.getRawValue());
        if (cell.getFormula() != null
                && (cell.getRawValue() == null || placeholder || text.isEmpty() && parts.isUncalculated())) {
            row.addFault("the formula in " + cell.getAddress()
                    + " was never calculated. Open the workbook in a spreadsheet, recalculate it, and save it.");
        } else if (cell.getValue() instanceof BigDecimal number) {
            read(number, cell, row);
        } else if (cell.getType() == org.dhatim.fastexcel.reader.CellType.ERROR) {
            row.addFault("cell " + cell.getAddress() + " holds an error, and no number.");
        } else {
            cellReader.read(text.isEmpty() ? ifEmpty : text, row);
        }
    }

    private void read(BigDecimal number, Cell cell, Row.Builder row) {
        String codes = LITERALS.matcher(Objects.requireNonNullElse(cell.getDataFormatString(), ""))
                .replaceAll("");
        BigDecimal shown = number.scale() > 0 ? number.round(AS_SHOWN) : number;
        if (BUILT_IN_DATES.matcher(String.valueOf(cell.getDataFormatId())).matches()
                || CharMatcher.anyOf("dmyhDMYH").matchesAnyOf(codes)) {
            row.addFault("the date in " + cell.getAddress()
                    + " is not a number. If it was typed as a fraction, format the cell as one and type it again.");
            return;
        }
        if (codes.contains("/") && Math.abs(shown.doubleValue()) < LARGEST_DENOMINATOR) {
            // The fraction that was typed, which a narrow format may show only roughly.
            BigFraction fraction = BigFraction.from(shown.doubleValue() % 1, LARGEST_DENOMINATOR)
                    .add(shown.longValue());
            if (Math.abs(fraction.doubleValue() - shown.doubleValue())
                    <= 1e-14 * Math.max(1, Math.abs(shown.doubleValue()))) {
                row.add(fraction, CellType.FRACTION);
                return;
            }
        }
        cellReader.readExact(shown.toString(), row);
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }

    /** The library reports a damaged workbook by whichever exception its parsing runs into. */
    private static <T> T damageRefused(Callable<T> reading) {
        try {
            return reading.call();
        } catch (Refusal refusal) {
            throw refusal;
        } catch (Exception e) {
            throw new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "The body is a zip file, but not an xlsx workbook that can be read. Save the grid again as xlsx or CSV.");
        }
    }
}
