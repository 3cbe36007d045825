package org.magicsquares.format.read.xlsx;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.ReadMeter;

/**
 * Walks through the elements of one XML file in a workbook. All of a workbook's XML is read through this class, which
 * reports the work to the meter and bounds all that a parser holds: one tag or text, the open elements, and the names.
 */
final class XmlPart implements Closeable {
    /** The most characters that Excel allows in a cell. */
    private static final int LONGEST_TEXT = 32_767;
    /** Room for the longest text, even if every character is escaped. */
    private static final int LONGEST_TOKEN_BYTES = 512 * 1024;

    private static final int DEEPEST = 64;
    /** The parser compares each namespace of a tag with all the others. */
    private static final int MOST_ATTRIBUTES = 200;

    private static final int BYTES_PER_NODE = 16;

    private final InputStream in;
    private final XMLStreamReader xml;
    private final XmlNames names;
    /** What the parser has read since it last gave a tag, a text or a comment. */
    private int tokenBytes;

    private int depth;

    XmlPart(InputStream unpacked, XMLInputFactory parsers, XmlNames names, ReadMeter meter) throws XMLStreamException {
        this.names = names;
        this.in = new ProxyInputStream(unpacked) {
            @Override
            protected void afterRead(int count) {
                meter.addWork(1 + count / BYTES_PER_NODE);
                countTokenBytes(count);
            }
        };
        this.xml = parsers.createXMLStreamReader(in);
    }

    /** Moves to the next element, however deep. False at the end of the file. */
    boolean next() throws XMLStreamException {
        return nextInside(0);
    }

    /** Moves to the next element with this name, however deep. False at the end of the file. */
    boolean next(String name) throws XMLStreamException {
        while (next()) {
            if (is(name)) {
                return true;
            }
        }
        return false;
    }

    /** Moves to the next element inside the open one that has this {@link #depth}. False at that one's end. */
    boolean nextInside(int outerDepth) throws XMLStreamException {
        while (depth >= outerDepth && xml.hasNext()) {
            if (step() == XMLStreamReader.START_ELEMENT) {
                return true;
            }
        }
        return false;
    }

    /** How many elements are open, with the present one. */
    int depth() {
        return depth;
    }

    String name() {
        return xml.getLocalName();
    }

    boolean is(String name) {
        return name().equals(name);
    }

    String namespace() {
        return Objects.requireNonNullElse(xml.getNamespaceURI(), "");
    }

    @Nullable
    String attribute(String name) {
        return xml.getAttributeValue(null, name);
    }

    String attribute(String name, String ifAbsent) {
        return Objects.requireNonNullElse(attribute(name), ifAbsent);
    }

    @Nullable
    String attributeIn(String namespace, String name) {
        return xml.getAttributeValue(namespace, name);
    }

    int integer(String name, int ifAbsent) {
        String value = attribute(name);
        return value == null ? ifAbsent : Integer.parseInt(value);
    }

    boolean isSet(String name) {
        String value = attribute(name);
        return "1".equals(value) || "true".equals(value);
    }

    /** Reads to the end of the present element, and gives all the text in it. */
    String text() throws XMLStreamException {
        StringBuilder pieces = new StringBuilder();
        int ownDepth = depth;
        while (depth >= ownDepth) {
            int event = step();
            if (event == XMLStreamReader.CHARACTERS || event == XMLStreamReader.CDATA) {
                append(pieces, xml.getText());
            }
        }
        return pieces.toString();
    }

    /** Reads to the end of a string's element, and joins its runs of text. A guide to their sound is left out. */
    String richText() throws XMLStreamException {
        StringBuilder runs = new StringBuilder();
        int ownDepth = depth;
        while (nextInside(ownDepth)) {
            if (is("t")) {
                append(runs, text());
            } else if (is("rPh")) {
                skip();
            }
        }
        return runs.toString();
    }

    /** Reads to the end of the present element. */
    void skip() throws XMLStreamException {
        int ownDepth = depth;
        while (depth >= ownDepth) {
            step();
        }
    }

    private static void append(StringBuilder text, String more) {
        if (text.length() + more.length() > LONGEST_TEXT) {
            throw XlsxRefusals.tooLarge("has a cell of more than %,d characters", LONGEST_TEXT);
        }
        text.append(more);
    }

    private int step() throws XMLStreamException {
        tokenBytes = 0;
        int event = xml.next();
        switch (event) {
            case XMLStreamReader.START_ELEMENT -> enterElement();
            case XMLStreamReader.END_ELEMENT -> depth--;
            case XMLStreamReader.PROCESSING_INSTRUCTION -> names.add(xml.getPITarget());
            case XMLStreamReader.DTD -> throw XlsxRefusals.damaged("its XML has a DOCTYPE");
            default -> {}
        }
        return event;
    }

    private void enterElement() {
        depth++;
        if (depth > DEEPEST) {
            throw XlsxRefusals.tooLarge("nests its XML more than %,d deep", DEEPEST);
        }
        if (xml.getAttributeCount() + xml.getNamespaceCount() > MOST_ATTRIBUTES) {
            throw XlsxRefusals.tooLarge("has an XML tag with more than %,d attributes", MOST_ATTRIBUTES);
        }
        names.addThoseOfTag(xml);
    }

    private void countTokenBytes(int count) {
        tokenBytes += count;
        if (tokenBytes > LONGEST_TOKEN_BYTES) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "The xlsx file has a text or an XML tag of more than %,d bytes, which is the limit. A cell may hold %,d characters. Save the grid as CSV.",
                    LONGEST_TOKEN_BYTES,
                    LONGEST_TEXT);
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
