package org.magicsquares.format.read.xlsx;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The parts that one part points to. Those of "xl/workbook.xml" are listed in "xl/_rels/workbook.xml.rels". */
final class Relationships {
    /** Each sheet keeps the name of its part, and resolving a name takes time as the square of its length. */
    private static final int LONGEST_NAME = 255;

    private final String folder;
    private final Map<String, String> targetsById = new HashMap<>();
    private final Map<String, String> targetsByType = new HashMap<>();

    /** @param source the part that points to others; empty for the zip as a whole */
    Relationships(XlsxParts parts, String source) throws IOException, XMLStreamException {
        this.folder = source.substring(0, source.lastIndexOf('/') + 1);
        String listing = folder + "_rels/" + source.substring(folder.length()) + ".rels";
        if (!parts.has(listing)) {
            return;
        }
        try (XmlPart xml = parts.openToHold(listing)) {
            while (xml.next("Relationship")) {
                String type = xml.attribute("Type", "");
                String target = xml.attribute("Target", "");
                targetsById.put(xml.attribute("Id", ""), target);
                targetsByType.put(type.substring(type.lastIndexOf('/') + 1), target);
            }
        }
    }

    /** The name of a part; empty if there is none. */
    String partWithId(@Nullable String id) {
        String target = targetsById.get(id);
        return target == null ? "" : resolved(target);
    }

    /** @param type the last word of its address, such as "styles" */
    String partOfType(String type, String usualTarget) {
        return resolved(targetsByType.getOrDefault(type, usualTarget));
    }

    private String resolved(String target) {
        String path = target.startsWith("/") ? target.substring(1) : folder + target;
        if (path.length() > LONGEST_NAME) {
            throw XlsxRefusals.tooLarge("has a part whose name is longer than %,d characters", LONGEST_NAME);
        }
        return Objects.requireNonNullElse(FilenameUtils.normalize(path, true), "");
    }
}
