package org.magicsquares.format.read.xlsx;

/** As much of a cell's style as changes how it is read. */
record Style(NumberFormat format, boolean leftBorder, boolean rightBorder) {
    static final Style PLAIN = new Style(NumberFormat.DECIMAL, false, false);
}
