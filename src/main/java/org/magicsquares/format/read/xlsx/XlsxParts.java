package org.magicsquares.format.read.xlsx;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.codehaus.stax2.XMLInputFactory2;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.zip.Zip;

/** The files in a workbook's zip, which its standard calls parts, and the limits on their sizes. */
final class XlsxParts {
    /** The share of the unpacked limit that the zip itself may take. */
    private static final int PACKED_SHARE = 4;
    /** The share for a part that is held in memory, where it takes several times its size. */
    private static final int HELD_SHARE = 16;
    /** Enough to list some 10,000 parts. */
    private static final int MOST_HEADER_BYTES = 1 << 20;

    private static final int PACKED_BYTES_PER_NODE = 64;

    private final long mostBytes;
    private final ReadMeter meter;
    private final Zip zip;
    private final Map<String, ZipArchiveEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    /** A factory keeps the names that its parsers have met, so no two workbooks share one. */
    private final XMLInputFactory parsers = new InputFactoryImpl();

    private final XmlNames names = new XmlNames();

    XlsxParts(byte[] packed, ReadContext context) throws IOException {
        this.mostBytes = context.limits().xlsxBytes();
        this.meter = context.meter();
        this.zip = new Zip(packed, MOST_HEADER_BYTES, meter::addWork);
        if (zip.unpackedBytes() > mostBytes) {
            throw XlsxRefusals.tooLarge("unpacks to more than %,d bytes", mostBytes);
        }
        zip.files().forEach(entry -> entries.put(entry.getName(), entry));
        parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        parsers.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    }

    /** Takes the whole zip into memory, since its list of entries is at its end. */
    static byte[] receive(InputStream in, ReadContext context) throws IOException {
        context.meter().addBytes(context.limits().xlsxBytes());
        int mostPacked = (int) (context.limits().xlsxBytes() / PACKED_SHARE);
        byte[] packed = in.readNBytes(mostPacked + 1);
        if (packed.length > mostPacked) {
            throw XlsxRefusals.tooLarge("is larger than %,d bytes", mostPacked);
        }
        return packed;
    }

    boolean has(String name) {
        return entries.containsKey(name);
    }

    /** Opens a part of which only a little is in memory at a time. */
    XmlPart openToStream(String name) throws IOException, XMLStreamException {
        ZipArchiveEntry entry = entry(name);
        meter.addWork(entry.getCompressedSize() / PACKED_BYTES_PER_NODE);
        return new XmlPart(zip.open(entry), parsers, names, meter);
    }

    /** Opens a part whose contents will be kept. */
    XmlPart openToHold(String name) throws IOException, XMLStreamException {
        if (entry(name).getSize() > mostBytes / HELD_SHARE) {
            throw XlsxRefusals.tooLarge(
                    "has text or styles that unpack to more than %,d bytes", mostBytes / HELD_SHARE);
        }
        return openToStream(name);
    }

    private ZipArchiveEntry entry(String name) {
        ZipArchiveEntry entry = entries.get(name);
        if (entry == null) {
            throw XlsxRefusals.notAWorkbook();
        }
        return entry;
    }
}
