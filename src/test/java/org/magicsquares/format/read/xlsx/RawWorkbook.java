package org.magicsquares.format.read.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs XML as a workbook of one sheet, including XML that no spreadsheet would write. */
public final class RawWorkbook {
    private final Map<String, String> parts = new LinkedHashMap<>();

    /** @param sheet what goes inside the {@code worksheet} element */
    public RawWorkbook(String sheet) {
        sheets("<sheet name='Sheet1' r:id='one'/>");
        part("xl/_rels/workbook.xml.rels", """
                <Relationships><Relationship Id='one' Target='worksheets/sheet1.xml'/></Relationships>""");
        part("xl/worksheets/sheet1.xml", "<worksheet>" + sheet + "</worksheet>");
    }

    public RawWorkbook sheets(String xml) {
        return part("xl/workbook.xml", """
                <workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>
                <sheets>%s</sheets></workbook>""".formatted(xml));
    }

    public RawWorkbook strings(String xml) {
        return part("xl/sharedStrings.xml", "<sst uniqueCount='2000000000'>" + xml + "</sst>");
    }

    public RawWorkbook styles(String xml) {
        return part("xl/styles.xml", "<styleSheet>" + xml + "</styleSheet>");
    }

    public RawWorkbook part(String name, String content) {
        parts.put(name, content);
        return this;
    }

    public byte[] packed() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
