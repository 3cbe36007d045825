package org.magicsquares.format.read.source;

import com.google.common.base.CharMatcher;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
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
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.line.RowBuilder;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.Markup;

/** The lines of a workbook's visible sheets, one sheet after another. */
public final class XlsxLines implements LineSource, Closeable {
    public static final String MAGIC = "PK\3\4";

    /** A sheet shows 15 digits, and stores 9.1 as 9.0999999999999996. */
    private static final MathContext AS_SHOWN = new MathContext(15);

    /** Rounded to this many places, a formula's 7.400000000000006 ends in zeros, which shows the rest to be a float's error. */
    private static final int FORMULA_PLACES = 9;

    private static final int LARGEST_DENOMINATOR = 100_000;
    /** A smaller result than these places hold is no error of adding up cells, and is not rounded. */
    private static final int MOST_PLACES = 32;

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
    private final Deque<Line> ready = new ArrayDeque<>();
    private Iterator<org.dhatim.fastexcel.reader.Row> rows = Collections.emptyIterator();
    private SheetMarks marks = new SheetMarks();
    private int lastRow;
    private String unit = "row";

    public XlsxLines(InputStream in, ReadContext context) throws IOException {
        this.cellReader = new CellReader(context);
        this.notes = context.notes();
        ReadLimits limits = context.limits();
        context.meter().addBytes(limits.xlsxBytes());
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
    public @Nullable Line next() {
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
            ready.add(new Line.Sheet(sheet.getName()));
            lastRow = 0;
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
            ready.add(new RowBuilder(new Place(unit, missing), "", 0).build(""));
        }
        lastRow = source.getRowNum();
        String text = source.stream()
                .filter(Objects::nonNull)
                .limit(40)
                .map(Cell::getText)
                .collect(Collectors.joining(" "))
                .strip();
        RowBuilder row = new RowBuilder(new Place(unit, lastRow), text, source.getCellCount())
                .mark(Row.Trait.BORDERED, marks.isBordered(lastRow));
        for (int column = 0; column < source.getCellCount(); column++) {
            Cell cell = source.getOptionalCell(column).orElse(null);
            if (cell == null || cell.getType() == org.dhatim.fastexcel.reader.CellType.EMPTY) {
                row.cells().add(null, CellForm.of(marks.ifEmpty(lastRow, column)));
                continue;
            }
            read(cell, marks.ifEmpty(lastRow, column) == CellType.BLANK ? "?" : "", row);
            if (source.isHidden()) {
                notes.add("Row " + lastRow + " is hidden in the sheet, and was read like any other.");
            }
            if (marks.isHidden(column)) {
                notes.add("Column " + CellAddress.convertNumToColString(column)
                        + " is hidden in the sheet, and was read like any other.");
            }
        }
        ready.add(row.build(""));
    }

    private void read(Cell cell, String ifEmpty, RowBuilder row) {
        String text = Markup.plain(cell.getText()).strip();
        boolean placeholder = parts.isUncalculated() && "0".equals(cell.getRawValue());
        if (cell.getFormula() != null
                && (cell.getRawValue() == null || placeholder || text.isEmpty() && parts.isUncalculated())) {
            row.addFault(
                    "the formula in %s was never calculated. Open the workbook in a spreadsheet, recalculate it, and save it.",
                    cell.getAddress());
        } else if (cell.getValue() instanceof BigDecimal number) {
            read(number, cell, row);
        } else if (cell.getType() == org.dhatim.fastexcel.reader.CellType.ERROR) {
            row.addFault("cell %s holds an error, and no number.", cell.getAddress());
        } else {
            cellReader.read(text.isEmpty() ? ifEmpty : text, row);
        }
    }

    private void read(BigDecimal number, Cell cell, RowBuilder row) {
        String codes = LITERALS.matcher(Objects.requireNonNullElse(cell.getDataFormatString(), ""))
                .replaceAll("");
        BigDecimal shown = shown(number, cell.getFormula() != null);
        if (BUILT_IN_DATES.matcher(String.valueOf(cell.getDataFormatId())).matches()
                || CharMatcher.anyOf("dmyhDMYH").matchesAnyOf(codes)) {
            row.addFault(
                    "the date in %s is not a number. If it was typed as a fraction, format the cell as one and type it again.",
                    cell.getAddress());
            return;
        }
        if (codes.contains("/") && Math.abs(shown.doubleValue()) < LARGEST_DENOMINATOR) {
            // The fraction that was typed, which a narrow format may show only roughly.
            BigFraction fraction = BigFraction.from(shown.doubleValue() % 1, LARGEST_DENOMINATOR)
                    .add(shown.longValue());
            if (Math.abs(fraction.doubleValue() - shown.doubleValue())
                    <= 1e-14 * Math.max(1, Math.abs(shown.doubleValue()))) {
                // The format "# ?/?" shows a whole part.
                boolean mixed = codes.strip().contains(" ") && Math.abs(shown.doubleValue()) > 1;
                cellReader.add(fraction, CellForm.of(mixed ? CellType.MIXED_NUMBER : CellType.FRACTION), row);
                return;
            }
        }
        cellReader.readExact(shown.toString(), row);
    }

    private static BigDecimal shown(BigDecimal stored, boolean calculated) {
        if (stored.scale() <= 0 || stored.precision() < AS_SHOWN.getPrecision()) {
            return stored;
        }
        BigDecimal digits = stored.round(AS_SHOWN).stripTrailingZeros();
        if (!calculated || digits.scale() <= FORMULA_PLACES || digits.scale() > MOST_PLACES) {
            return digits;
        }
        BigDecimal rounded =
                digits.setScale(FORMULA_PLACES, RoundingMode.HALF_EVEN).stripTrailingZeros();
        return rounded.scale() < FORMULA_PLACES - 1 ? rounded : digits;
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
