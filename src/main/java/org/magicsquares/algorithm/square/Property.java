package org.magicsquares.algorithm.square;

import java.util.Collection;

/** What a square can be besides magic. Constructions promise these, and the checker tests them. */
public enum Property {
    ASSOCIATIVE,
    PANDIAGONAL,
    ULTRAMAGIC,
    COMPACT,
    MOST_PERFECT,
    CONCENTRIC,
    BIMAGIC,
    TRIMAGIC,
    FRANKLIN,
    MULTIPLICATIVE,
    PRIME,
    ANTIMAGIC,
    /** The four quarters have one sum. It can be asked for, but a verdict does not list it. */
    QUADRANTS;

    /** What a square with all of these is: "pandiagonal and compact". */
    public static String inWords(Collection<Property> properties) {
        return Words.join(
                properties.stream()
                        .sorted()
                        .map(each -> each == QUADRANTS ? "equal in its quadrants" : Words.id(each))
                        .toList(),
                "and");
    }
}
