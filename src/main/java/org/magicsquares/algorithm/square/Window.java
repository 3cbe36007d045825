package org.magicsquares.algorithm.square;

/** A rectangle of a square's cells. */
public record Window(int top, int left, int height, int width) {

    public int bottom() {
        return top + height;
    }

    public int right() {
        return left + width;
    }

    public long cells() {
        return (long) height * width;
    }
}
