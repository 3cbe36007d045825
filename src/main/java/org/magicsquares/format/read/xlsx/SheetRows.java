package org.magicsquares.format.read.xlsx;

import com.google.common.collect.RangeMap;
import com.google.common.collect.TreeRangeMap;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.xlsx.SheetCell.Kind;

/** Reads the rows of one sheet as they are stored, so that a row costs as much as its cells, however far apart they are. */
final class SheetRows {
    /** @param cells from left to right */
    record StoredRow(int number, boolean hidden, Collection<SheetCell> cells) {}

    private final XmlPart xml;
    private final Workbook workbook;
    private final int sheetDepth;
    /** For each column, the last row that an array formula fills. Only the first of its cells holds the formula. */
    private final RangeMap<Integer, Integer> arrayFormulaEnds = TreeRangeMap.create();

    private int rowNumber;

    /** @param xml at the sheet's {@code sheetData} element */
    SheetRows(XmlPart xml, Workbook workbook) {
        this.xml = xml;
        this.workbook = workbook;
        this.sheetDepth = xml.depth();
    }

    /** The next row, or null after the last. */
    @Nullable
    StoredRow next() throws XMLStreamException {
        while (xml.nextInside(sheetDepth)) {
            if (xml.is("row")) {
                return readRow();
            }
        }
        return null;
    }

    /** A row or a cell with no address follows the one before. */
    private StoredRow readRow() throws XMLStreamException {
        moveDownTo(new Address(xml.integer("r", rowNumber + 1), 0).row());
        boolean hidden = xml.isSet("hidden");
        Map<Integer, SheetCell> cells = new TreeMap<>();
        int column = -1;
        int characters = 0;
        int rowDepth = xml.depth();
        while (xml.nextInside(rowDepth)) {
            if (!xml.is("c")) {
                continue;
            }
            String address = xml.attribute("r");
            column = address == null ? column + 1 : Address.parse(address).column();
            SheetCell cell = readCell(new Address(rowNumber, column));
            cells.put(column, cell);
            characters += cell.value().length();
            if (characters > ReadLimits.LINE_BYTES) {
                throw XlsxRefusals.tooLarge("has a row of more than %,d characters", ReadLimits.LINE_BYTES);
            }
        }
        return new StoredRow(rowNumber, hidden, cells.values());
    }

    /** Rows are read as they are stored, so one that is out of order would not be where the sheet shows it. */
    private void moveDownTo(int number) {
        if (number <= rowNumber) {
            throw XlsxRefusals.damaged("row %,d is stored after row %,d", number, rowNumber);
        }
        rowNumber = number;
    }

    private SheetCell readCell(Address address) throws XMLStreamException {
        String type = xml.attribute("t", "n");
        Style style = workbook.style(xml.integer("s", 0));
        boolean calculated = isInArrayFormula(address);
        String stored = null;
        int cellDepth = xml.depth();
        while (xml.nextInside(cellDepth)) {
            if (xml.is("v")) {
                stored = xml.text();
            } else if (xml.is("is")) {
                stored = xml.richText();
            } else if (xml.is("f")) {
                calculated = true;
                noteArrayFormula();
            }
        }
        if (calculated && !isResult(stored)) {
            return new SheetCell(address, Kind.UNCALCULATED, "", style, true);
        }
        if (stored == null || stored.isEmpty()) {
            return new SheetCell(address, Kind.TEXT, "", style, calculated);
        }
        return new SheetCell(address, kind(type, calculated), value(type, stored, address), style, calculated);
    }

    /** A program that cannot calculate stores nothing for a formula, or a zero. */
    private boolean isResult(@Nullable String stored) {
        if (stored == null) {
            return false;
        }
        boolean mayBePlaceholder = stored.isBlank() || stored.equals("0");
        return !(mayBePlaceholder && workbook.isUncalculated());
    }

    /** A formula's error, such as #DIV/0!, is read as a word, so that a refusal quotes it. */
    private static Kind kind(String type, boolean calculated) {
        return switch (type) {
            case "n" -> Kind.NUMBER;
            case "s", "str", "inlineStr", "b" -> Kind.TEXT;
            case "d" -> Kind.DATE;
            case "e" -> calculated ? Kind.TEXT : Kind.ERROR;
            default -> throw XlsxRefusals.notAWorkbook();
        };
    }

    private String value(String type, String stored, Address address) {
        return switch (type) {
            case "s" -> workbook.sharedString(Integer.parseInt(stored), address);
            case "b" -> stored.equals("0") ? "false" : "true";
            default -> stored;
        };
    }

    private void noteArrayFormula() {
        String filled = xml.attribute("ref");
        if (filled != null && xml.attribute("t", "").equals("array")) {
            Address.Box box = Address.Box.parse(filled);
            arrayFormulaEnds.put(box.columns(), box.last().row());
        }
    }

    private boolean isInArrayFormula(Address address) {
        Integer lastRow = arrayFormulaEnds.get(address.column());
        return lastRow != null && address.row() <= lastRow;
    }
}
