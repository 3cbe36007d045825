package org.magicsquares.format.print;

public enum PaperSize {
    A4,
    LETTER
}
