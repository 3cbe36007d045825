package org.magicsquares.format.read.source;

import com.google.common.collect.Iterators;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.Markup;

/** The rows of a workbook's visible sheets, one sheet after another. */
public final class XlsxRows implements RowSource {

    public static final byte[] MAGIC = {'P', 'K', 3, 4};

    /** A sheet shows 15 digits, and stores 9.1 as 9.0999999999999996. */
    private static final MathContext AS_SHOWN = new MathContext(15);

    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)(?:\\[[^\\]]*+\\])*+[dmyh]++[-/:. \\\\].*");
    private static final Set<Integer> BUILT_IN_DATES = Set.of(14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47);
    /** The library holds a workbook's strings in memory, at many times their size, so they get a small share. */
    private static final int SHARE_OUTSIDE_SHEETS = 16;

    private final CellReader cellReader;
    private final Iterator<Sheet> sheets;
    private Iterator<org.dhatim.fastexcel.reader.Row> rows = Collections.emptyIterator();
    private final Deque<Row> ready = new ArrayDeque<>();
    private int lastRow;

    public XlsxRows(InputStream in, CellReader cellReader, ReadLimits limits) throws IOException {
        this.cellReader = cellReader;
        int packedLimit = (int) (limits.xlsxBytes() / 4);
        byte[] zip = in.readNBytes(packedLimit + 1);
        if (zip.length > packedLimit) {
            throw tooLarge("is larger than", packedLimit);
        }
        this.sheets = damageRefused(() -> {
            requireUnpacksWithin(zip, limits.xlsxBytes());
            return new ReadableWorkbook(new ByteArrayInputStream(zip), new ReadingOptions(true, true))
                    .getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                    .iterator();
        });
    }

    @Override
    public Shape shape() {
        return Shape.SHEET;
    }

    @Override
    public @Nullable Row next() {
        return damageRefused(() -> {
                    while (ready.isEmpty() && (rows.hasNext() || sheets.hasNext())) {
                        if (rows.hasNext()) {
                            read(rows.next());
                        } else {
                            rows = sheets.next().openStream().iterator();
                            lastRow = 0;
                        }
                    }
                    return Optional.ofNullable(ready.poll());
                })
                .orElse(null);
    }

    private void read(org.dhatim.fastexcel.reader.Row source) {
        // A sheet leaves out its empty rows, but a puzzle may need them.
        for (int missing = lastRow + 1;
                lastRow > 0 && missing < Math.min(source.getRowNum(), lastRow + 100);
                missing++) {
            add(missing, List.of(""));
        }
        lastRow = source.getRowNum();
        add(
                lastRow,
                source.getCellCount() == 0
                        ? List.of("")
                        : source.stream().map(XlsxRows::text).toList());
    }

    private void add(int number, List<String> fields) {
        Row.Builder row = new Row.Builder(
                new Row.Place("row", number), String.join(" ", fields).strip(), fields.size());
        fields.forEach(field -> cellReader.read(field, row));
        ready.add(row.build());
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null || cell.getType() == CellType.EMPTY) {
            return "";
        }
        if (cell.getValue() instanceof BigDecimal number) {
            boolean date = (cell.getDataFormatId() != null && BUILT_IN_DATES.contains(cell.getDataFormatId()))
                    || (cell.getDataFormatString() != null
                            && DATE_FORMAT.matcher(cell.getDataFormatString()).matches());
            if (date) {
                return "the date in " + cell.getAddress();
            }
            // The exponent keeps 1.234 from being taken for a number of thousands.
            BigDecimal shown = number.scale() > 0 ? number.round(AS_SHOWN) : number;
            return shown.scale() == 0 ? shown.toString() : shown.unscaledValue() + "e" + -(long) shown.scale();
        }
        String text = Markup.plain(cell.getText()).strip();
        return text.isEmpty() && cell.getType() != CellType.STRING && cell.getType() != CellType.FORMULA
                ? "an error in " + cell.getAddress()
                : text.isEmpty() && cell.getValue() == null && cell.getFormula() != null
                        ? "=" + cell.getFormula()
                        : text;
    }

    /** Really unpacks it, since the sizes that a zip declares may be false. */
    private static void requireUnpacksWithin(byte[] zip, long limit) throws IOException {
        try (ZipFile file = ZipFile.builder().setByteArray(zip).get()) {
            long room = limit;
            for (Iterator<ZipArchiveEntry> entries = Iterators.forEnumeration(file.getEntries()); entries.hasNext(); ) {
                ZipArchiveEntry entry = entries.next();
                long size = IOUtils.skip(file.getInputStream(entry), room + 1);
                room -= size;
                if (room < 0) {
                    throw tooLarge("unpacks to more than", limit);
                }
                if (size > limit / SHARE_OUTSIDE_SHEETS
                        && entry.getName().endsWith(".xml")
                        && !entry.getName().contains("worksheets/")) {
                    throw tooLarge("has text or styles that unpack to more than", limit / SHARE_OUTSIDE_SHEETS);
                }
            }
        }
    }

    private static Refusal tooLarge(String fault, long limit) {
        return new Refusal(
                Refusal.Kind.BODY_TOO_LARGE,
                "The xlsx file %s %,d bytes, which is the limit. Save the grid as CSV.",
                fault,
                limit);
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
