package org.magicsquares.format.read.source;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.CellAddress;
import org.magicsquares.algorithm.square.Refusal;

/**
 * What fastexcel does not report of a workbook: its size unpacked, its borders, merges and hidden columns, and whether it has
 * been calculated. Apache POI reports them only by holding every cell as an object.
 */
final class XlsxParts {
    /** The library holds a workbook's strings in memory, at many times their size, so they get a small share. */
    private static final int SHARE_OUTSIDE_SHEETS = 16;

    private static final int LEFT = 1;
    private static final int RIGHT = 2;

    private final ZipFile zip;
    private final Map<String, String> sheetParts = new HashMap<>();
    private final List<Integer> sidesOfStyle = new ArrayList<>();
    private boolean uncalculated;

    XlsxParts(byte[] bytes, long limit) throws IOException, XMLStreamException {
        // The archive is in memory, so there is nothing to close.
        this.zip = ZipFile.builder().setByteArray(bytes).get();
        requireUnpacksWithin(limit);
        scan("xl/workbook.xml", xml -> {
            if (String.valueOf(xml.getNamespaceURI()).startsWith("http://purl.oclc.org/ooxml/")) {
                throw new Refusal(
                        Refusal.Kind.UNREADABLE_GRID,
                        "The workbook is in the strict Open XML format, which cannot be read. Save it as an ordinary Excel workbook, or as CSV.");
            }
            uncalculated |= isSet(xml, "fullCalcOnLoad");
        });
        scan("xl/_rels/workbook.xml.rels", xml -> {
            String target = attribute(xml, "Target", "");
            sheetParts.put(attribute(xml, "Id", ""), target.startsWith("/") ? target.substring(1) : "xl/" + target);
        });
        readBorders();
    }

    /** Whether the program that wrote it left its formulas for a spreadsheet to calculate. */
    boolean isUncalculated() {
        return uncalculated;
    }

    boolean hasStyles() {
        return Iterators.any(
                zip.getEntries().asIterator(), entry -> entry.getName().endsWith("styles.xml"));
    }

    SheetMarks marks(String sheetId) throws IOException, XMLStreamException {
        SheetMarks marks = new SheetMarks();
        scan(sheetParts.getOrDefault(sheetId, ""), xml -> {
            String name = xml.getLocalName();
            int style = name.equals("c") ? Integer.parseInt(attribute(xml, "s", "0")) : sidesOfStyle.size();
            int sides = style < sidesOfStyle.size() ? sidesOfStyle.get(style) : 0;
            if (sides != 0) {
                marks.addBorders(new CellAddress(attribute(xml, "r", "A1")), (sides & LEFT) != 0, (sides & RIGHT) != 0);
            } else if (name.equals("mergeCell")) {
                String[] corners = attribute(xml, "ref", "A1").split(":");
                marks.addMerge(new CellAddress(corners[0]), new CellAddress(corners[corners.length - 1]));
            } else if (name.equals("col") && isSet(xml, "hidden")) {
                marks.hide(Integer.parseInt(attribute(xml, "min", "")), Integer.parseInt(attribute(xml, "max", "")));
            }
        });
        marks.dropBordersThatAreNotSquare();
        return marks;
    }

    private void readBorders() throws IOException, XMLStreamException {
        List<Integer> borders = new ArrayList<>();
        scan("xl/styles.xml", xml -> {
            String name = xml.getLocalName();
            int side = name.equals("left") ? LEFT : name.equals("right") ? RIGHT : 0;
            if (name.equals("border")) {
                borders.add(0);
            } else if (side != 0 && !attribute(xml, "style", "none").equals("none")) {
                borders.set(borders.size() - 1, borders.get(borders.size() - 1) | side);
            } else if (name.equals("cellXfs")) {
                // The styles before these are named ones, which no cell refers to.
                sidesOfStyle.clear();
            } else if (name.equals("xf")) {
                sidesOfStyle.add(Iterables.get(borders, Integer.parseInt(attribute(xml, "borderId", "0")), 0));
            }
        });
    }

    /** Shows each element of a part, if there is such a part, to a visitor. */
    private void scan(String part, Consumer<XMLStreamReader> visitor) throws IOException, XMLStreamException {
        if (zip.getEntry(part) != null) {
            XMLInputFactory factory = XMLInputFactory.newFactory();
            factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            try (InputStream in = zip.getInputStream(zip.getEntry(part))) {
                XMLStreamReader xml = factory.createXMLStreamReader(in);
                while (xml.hasNext()) {
                    if (xml.next() == XMLStreamReader.START_ELEMENT) {
                        visitor.accept(xml);
                    }
                }
            }
        }
    }

    private static String attribute(XMLStreamReader xml, String name, String absent) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), absent);
    }

    private static boolean isSet(XMLStreamReader xml, String name) {
        return attribute(xml, name, "").matches("1|true");
    }

    /** Really unpacks it, since the sizes that a zip declares may be false. */
    private void requireUnpacksWithin(long limit) throws IOException {
        long room = limit;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            try (InputStream in = zip.getInputStream(entry)) {
                long size = IOUtils.skip(in, room + 1);
                room -= size;
                if (room < 0) {
                    throw tooLarge("unpacks to more than", limit);
                }
                if (size > limit / SHARE_OUTSIDE_SHEETS
                        && entry.getName().matches("(?!.*worksheets/).*\\.(?:xml|rels)")) {
                    throw tooLarge("has text or styles that unpack to more than", limit / SHARE_OUTSIDE_SHEETS);
                }
            }
        }
    }

    static Refusal tooLarge(String fault, long limit) {
        return new Refusal(
                Refusal.Kind.BODY_TOO_LARGE,
                "The xlsx file %s %,d bytes, which is the limit. Save the grid as CSV.",
                fault,
                limit);
    }
}
