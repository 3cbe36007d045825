package org.magicsquares.algorithm.square;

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
    ANTIMAGIC
}
