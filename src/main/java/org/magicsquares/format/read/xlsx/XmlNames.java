package org.magicsquares.format.read.xlsx;

import com.google.common.base.Strings;
import java.util.HashSet;
import java.util.Set;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Bounds the different names in a workbook's XML, because the parser keeps each one that it has met. */
final class XmlNames {
    private static final int MOST_CHARACTERS = 50_000;

    private final Set<String> seen = new HashSet<>();
    private int characters;

    /** Adds the names of the tag that the parser is at: its own, its attributes' and its namespaces'. */
    void addThoseOfTag(XMLStreamReader xml) {
        add(xml.getPrefix(), xml.getLocalName());
        for (int k = 0; k < xml.getAttributeCount(); k++) {
            add(xml.getAttributePrefix(k), xml.getAttributeLocalName(k));
        }
        for (int k = 0; k < xml.getNamespaceCount(); k++) {
            add(xml.getNamespacePrefix(k));
            add(xml.getNamespaceURI(k));
        }
    }

    private void add(@Nullable String prefix, String localName) {
        add(Strings.isNullOrEmpty(prefix) ? localName : prefix + ":" + localName);
    }

    void add(@Nullable String name) {
        if (name == null || !seen.add(name)) {
            return;
        }
        characters += name.length();
        if (characters > MOST_CHARACTERS) {
            throw XlsxRefusals.tooLarge("has different XML names of more than %,d characters in all", MOST_CHARACTERS);
        }
    }
}
