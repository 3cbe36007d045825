package org.magicsquares.format.read.xlsx;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;

/** Reads a workbook's styles. Its number formats and borders come first, and then the styles that refer to them. */
final class StyleTable {
    private final Map<Integer, NumberFormat> formats = new HashMap<>();
    /** Which of the numbered borders have a line on that side. */
    private final BitSet leftBorders = new BitSet();

    private final BitSet rightBorders = new BitSet();
    private final List<Style> styles = new ArrayList<>();
    /** A workbook may have many styles, but few that differ in what is kept of them. */
    private final Interner<Style> distinct = Interners.newStrongInterner();

    private StyleTable() {}

    /** The styles, in the order in which cells number them. */
    static List<Style> read(XlsxParts parts, String part) throws IOException, XMLStreamException {
        if (!parts.has(part)) {
            return List.of();
        }
        StyleTable table = new StyleTable();
        try (XmlPart xml = parts.openToHold(part)) {
            while (xml.next()) {
                switch (xml.name()) {
                    case "numFmt" -> table.readFormat(xml);
                    case "borders" -> table.readBorders(xml);
                    case "cellXfs" -> table.readStyles(xml);
                    default -> {}
                }
            }
        }
        return table.styles;
    }

    private void readFormat(XmlPart xml) {
        formats.put(xml.integer("numFmtId", 0), NumberFormat.parse(xml.attribute("formatCode", "")));
    }

    private void readBorders(XmlPart xml) throws XMLStreamException {
        int border = -1;
        int depth = xml.depth();
        while (xml.nextInside(depth)) {
            boolean drawn = !xml.attribute("style", "none").equals("none");
            switch (xml.name()) {
                case "border" -> border++;
                case "left" -> leftBorders.set(border, drawn);
                case "right" -> rightBorders.set(border, drawn);
                default -> {}
            }
        }
    }

    private void readStyles(XmlPart xml) throws XMLStreamException {
        int depth = xml.depth();
        while (xml.nextInside(depth)) {
            if (xml.is("xf")) {
                int formatId = xml.integer("numFmtId", 0);
                int border = xml.integer("borderId", 0);
                NumberFormat format =
                        NumberFormat.withId(formatId, formats.getOrDefault(formatId, NumberFormat.DECIMAL));
                styles.add(distinct.intern(new Style(format, leftBorders.get(border), rightBorders.get(border))));
            }
        }
    }
}
