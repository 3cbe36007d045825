package org.magicsquares.format.read.source;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.CellAddress;
import org.magicsquares.algorithm.square.Refusal;

/**
 * What fastexcel does not report of a workbook: its size unpacked, its borders, its hidden columns and whether it has
 * been calculated. Apache POI reports them only by holding every cell as an object.
 */
final class XlsxParts {
    /** The library holds a workbook's strings in memory, at many times their size, so they get a small share. */
    private static final int SHARE_OUTSIDE_SHEETS = 16;
    /** Borders matter only to a puzzle, which is small. */
    private static final int MOST_RULED_ROWS = 1_000;

    private static final int LEFT = 1;
    private static final int RIGHT = 2;

    /** @param ruled for a row's number, the columns between its first and last upright borders */
    record Marks(Map<Integer, Range<Integer>> ruled, RangeSet<Integer> hiddenColumns) {}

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
            return true;
        });
        scan("xl/_rels/workbook.xml.rels", xml -> {
            String target = attribute(xml, "Target", "");
            sheetParts.put(attribute(xml, "Id", ""), target.startsWith("/") ? target.substring(1) : "xl/" + target);
            return true;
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

    Marks marks(String sheetId) throws IOException, XMLStreamException {
        Marks marks = new Marks(new HashMap<>(), TreeRangeSet.create());
        boolean anyBorders = sidesOfStyle.stream().anyMatch(sides -> sides != 0);
        scan(sheetParts.getOrDefault(sheetId, ""), xml -> {
            int style = Integer.parseInt(attribute(xml, "s", "0"));
            if (xml.getLocalName().equals("col") && isSet(xml, "hidden")) {
                marks.hiddenColumns.add(Range.closed(
                        Integer.parseInt(attribute(xml, "min", "")) - 1,
                        Integer.parseInt(attribute(xml, "max", "")) - 1));
            } else if (xml.getLocalName().equals("c") && style < sidesOfStyle.size() && sidesOfStyle.get(style) != 0) {
                CellAddress cell = new CellAddress(attribute(xml, "r", "A1"));
                int from = cell.getColumn() + ((sidesOfStyle.get(style) & LEFT) != 0 ? 0 : 1);
                int to = cell.getColumn() + ((sidesOfStyle.get(style) & RIGHT) != 0 ? 1 : 0);
                marks.ruled.merge(cell.getRow() + 1, Range.closedOpen(from, to), Range::span);
            }
            return anyBorders
                    ? marks.ruled.size() < MOST_RULED_ROWS
                    : !xml.getLocalName().equals("sheetData");
        });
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
            return true;
        });
    }

    /** Shows each element of a part, if there is such a part, to a visitor that says whether to go on. */
    private void scan(String part, Predicate<XMLStreamReader> visitor) throws IOException, XMLStreamException {
        if (zip.getEntry(part) != null) {
            XMLInputFactory factory = XMLInputFactory.newFactory();
            factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            try (InputStream in = zip.getInputStream(zip.getEntry(part))) {
                XMLStreamReader xml = factory.createXMLStreamReader(in);
                boolean more = true;
                while (more && xml.hasNext()) {
                    more = xml.next() != XMLStreamReader.START_ELEMENT || visitor.test(xml);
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
