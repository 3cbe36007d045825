package org.magicsquares.format.read.xlsx;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.Callable;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.RowBuilder;

/** The lines of a workbook's visible sheets, one sheet after another. */
public final class XlsxLines implements LineSource, Closeable {
    public static final String MAGIC = "PK\3\4";

    private static final int LONGEST_GAP = 100;

    /** @param unit what a place in it is called, before the number of its row */
    private record OpenSheet(XmlPart xml, SheetRows rows, SheetMarks marks, String unit) {}

    private final Workbook workbook;
    private final SheetRowReader rowReader;
    private final Iterator<Workbook.Sheet> sheets;
    private final Deque<Line> ready = new ArrayDeque<>();
    private @Nullable OpenSheet sheet;
    private int lastRow;

    public XlsxLines(InputStream in, ReadContext context) throws IOException {
        byte[] packed = XlsxParts.receive(in, context);
        this.workbook = damageRefused(() -> new Workbook(new XlsxParts(packed, context)));
        this.rowReader = new SheetRowReader(context);
        this.sheets = workbook.visibleSheets().iterator();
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
        if (sheet != null) {
            readRow(sheet);
        } else if (sheets.hasNext()) {
            open(sheets.next());
        } else {
            return false;
        }
        return true;
    }

    private void open(Workbook.Sheet next) throws IOException, XMLStreamException {
        SheetMarks marks;
        try (XmlPart firstPass = workbook.open(next)) {
            marks = new SheetMarks(firstPass, workbook);
        }
        XmlPart xml = workbook.open(next);
        xml.next("sheetData");
        String unit = next.number() > 1 ? "sheet " + next.number() + ", row" : "row";
        sheet = new OpenSheet(xml, new SheetRows(xml, workbook), marks, unit);
        lastRow = 0;
        ready.add(new Line.Sheet(next.name()));
    }

    private void readRow(OpenSheet open) throws IOException, XMLStreamException {
        SheetRows.StoredRow row = open.rows().next();
        if (row == null) {
            close();
            return;
        }
        if (lastRow > 0) {
            addEmptyRows(open.unit(), lastRow + 1, Math.min(row.number(), lastRow + LONGEST_GAP));
        }
        lastRow = row.number();
        ready.add(rowReader.read(row, open.marks(), new Place(open.unit(), lastRow)));
    }

    /** A sheet leaves out its empty rows, but a puzzle may need them. */
    private void addEmptyRows(String unit, int from, int to) {
        for (int number = from; number < to; number++) {
            ready.add(new RowBuilder(new Place(unit, number), "", 0).build(""));
        }
    }

    /** Closes the sheet that is being read. The zip is in memory, and needs no closing. */
    @Override
    public void close() throws IOException {
        if (sheet != null) {
            sheet.xml().close();
            sheet = null;
        }
    }

    /** Damage shows as whichever exception the zip, the XML or a number in it runs into. */
    private static <T> T damageRefused(Callable<T> reading) {
        try {
            return reading.call();
        } catch (Refusal refusal) {
            throw refusal;
        } catch (Exception e) {
            throw XlsxRefusals.notAWorkbook();
        }
    }
}
