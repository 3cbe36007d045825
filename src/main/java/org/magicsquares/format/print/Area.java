package org.magicsquares.format.print;

/** A rectangle on a page, in points from the page's top left corner. */
record Area(float left, float top, float width, float height) {
    /** Between two puzzles, side by side or one above the other. */
    static final float GAP = 18;

    float right() {
        return left + width;
    }

    float bottom() {
        return top + height;
    }

    float centre() {
        return left + width / 2;
    }

    /** What is left of it under a height on the page. */
    Area below(float y) {
        return new Area(left, y, width, bottom() - y);
    }

    /** One of so many equal columns, with a gap between each two. */
    Area column(int index, int columns) {
        float pitch = (width + GAP) / columns;
        return new Area(left + index * pitch, top, pitch - GAP, height);
    }

    /** One of so many equal rows, with a gap under each. */
    Area row(int index, int rows) {
        float pitch = height / rows;
        return new Area(left, top + index * pitch, width, pitch - GAP);
    }

    /** How many columns of this width it has room for, from 1 to {@code most}. */
    int columnsOf(float columnWidth, int most) {
        return Math.max(1, Math.min(most, (int) ((width + GAP) / (columnWidth + GAP))));
    }
}
