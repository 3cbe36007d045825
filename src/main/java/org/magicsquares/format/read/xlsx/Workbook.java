package org.magicsquares.format.read.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.stream.XMLStreamException;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.RowBuilder;

/** The list of a workbook's sheets, and what they share: its strings and its styles. */
final class Workbook {
    private static final String STRICT_NAMESPACES = "http://purl.oclc.org/ooxml/";
    private static final String RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final Set<String> HIDDEN_STATES = Set.of("hidden", "veryHidden");

    /** @param number its place among all the sheets, from 1 */
    record Sheet(int number, String name, String part) {}

    private final XlsxParts parts;
    private final List<Sheet> visibleSheets = new ArrayList<>();
    private final Set<String> sheetParts = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> sharedStrings = new ArrayList<>();
    private final List<Style> styles;
    private boolean uncalculated;

    Workbook(XlsxParts parts) throws IOException, XMLStreamException {
        this.parts = parts;
        String mainPart = new Relationships(parts, "").partOfType("officeDocument", "xl/workbook.xml");
        Relationships related = new Relationships(parts, mainPart);
        readSheets(mainPart, related);
        readSharedStrings(related.partOfType("sharedStrings", "sharedStrings.xml"));
        this.styles = StyleTable.read(parts, related.partOfType("styles", "styles.xml"));
    }

    List<Sheet> visibleSheets() {
        return visibleSheets;
    }

    XmlPart open(Sheet sheet) throws IOException, XMLStreamException {
        return parts.openToStream(sheet.part());
    }

    /** Whether the program that wrote it left its formulas for a spreadsheet to calculate. */
    boolean isUncalculated() {
        return uncalculated;
    }

    Style style(int index) {
        return index < styles.size() ? styles.get(index) : Style.PLAIN;
    }

    String sharedString(int index, Address user) {
        if (index < 0 || index >= sharedStrings.size()) {
            throw XlsxRefusals.damaged("cell %s refers to a text that is not in the file", user);
        }
        return sharedStrings.get(index);
    }

    private void readSheets(String mainPart, Relationships related) throws IOException, XMLStreamException {
        try (XmlPart xml = parts.openToHold(mainPart)) {
            xml.next();
            requireOrdinaryWorkbook(xml);
            int count = 0;
            while (xml.next()) {
                uncalculated |= xml.isSet("fullCalcOnLoad");
                if (xml.is("sheet")) {
                    count++;
                    addIfVisible(xml, count, related);
                }
            }
        }
    }

    /** A Word document has a main part too. */
    private static void requireOrdinaryWorkbook(XmlPart root) {
        if (!root.is("workbook")) {
            throw XlsxRefusals.notAWorkbook();
        }
        if (root.namespace().startsWith(STRICT_NAMESPACES)) {
            throw new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "The workbook is in the strict Open XML format, which cannot be read. Save it as an ordinary Excel workbook, or as CSV.");
        }
    }

    /** No two sheets may share a part, or the limit on the unpacked size would not bound the reading. */
    private void addIfVisible(XmlPart sheet, int number, Relationships related) {
        if (HIDDEN_STATES.contains(sheet.attribute("state", ""))) {
            return;
        }
        String name = RowBuilder.shortened(sheet.attribute("name", ""));
        String part = related.partWithId(sheet.attributeIn(RELATIONSHIPS, "id"));
        if (!parts.has(part) || !sheetParts.add(part)) {
            throw XlsxRefusals.damaged("sheet %s has no cells of its own in the file", Words.quote(name));
        }
        visibleSheets.add(new Sheet(number, name, part));
    }

    private void readSharedStrings(String part) throws IOException, XMLStreamException {
        if (!parts.has(part)) {
            return;
        }
        try (XmlPart xml = parts.openToHold(part)) {
            while (xml.next("si")) {
                sharedStrings.add(xml.richText());
            }
        }
    }
}
