package org.magicsquares.format.print;

import com.google.common.collect.Iterables;
import java.awt.Color;
import java.io.IOException;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Draws a grid on a page, for every kind of PDF. Fractions are stacked, and minus signs are true ones. */
public record GridPainter(PdfCanvas page, float x, float y, float side) {
    /** Between a fraction and what stands before it, at a size of one point. */
    private static final float GAP = 0.1f;
    /** "-3/4" or "4 1/2": the sign with any whole part, and the two numbers that are stacked. */
    private static final Pattern FRACTION = Pattern.compile("(-?(?:\\d+(?= ))?) ?(\\d*\\p{L}?)/(\\d+)");

    private static final float STACKED = 0.8f;
    /** The smallest type for a number. The digits of a stacked fraction then have 7 points, the least that printers take. */
    public static final float LEGIBLE_TYPE = 7 / STACKED;
    /** The most that a cell's type may be, and {@code TEXT_WIDTH} the most that its text may span, as parts of its side. */
    private static final float TYPE_SIZE = 0.45f;

    private static final float TEXT_WIDTH = 0.82f;

    /** A child does not overlook a minus sign as easily as a hyphen. A hyphen after a word stays. */
    public static String signed(String text) {
        return text.replaceAll("(?<!\\p{L}{2})-", "−");
    }

    /** @param shade each cell's colour, or null */
    public void draw(TextGrid grid, IntFunction<@Nullable Color> shade) throws IOException {
        float widest = widest(page, Iterables.concat(grid.cells(), grid.totals()));
        float points = Math.min(side * TYPE_SIZE, side * TEXT_WIDTH / widest);
        for (int k = 0; k < grid.cells().size(); k++) {
            Color colour = shade.apply(k);
            if (colour != null) {
                page.fill(colour, x + k % grid.columns() * side, y + k / grid.columns() * side, side, side);
            }
        }
        for (int row = 0; row < grid.rows() + grid.margin(); row++) {
            for (int column = 0; column < grid.columns() + grid.margin(); column++) {
                write(
                        grid.at(row, column),
                        row,
                        column,
                        row < grid.rows() && column < grid.columns() ? points : points * 0.75f);
            }
        }
        write(grid.otherDiagonal(), grid.rows(), -1, points * 0.75f);
        float thin = Math.min(0.6f, side / 30);
        for (int k = 0; k <= grid.rows(); k++) {
            page.line(
                    k % grid.rows() == 0 ? 2.5f * thin : thin,
                    x,
                    y + k * side,
                    x + grid.columns() * side,
                    y + k * side);
        }
        for (int k = 0; k <= grid.columns(); k++) {
            page.line(
                    k % grid.columns() == 0 ? 2.5f * thin : thin,
                    x + k * side,
                    y,
                    x + k * side,
                    y + grid.rows() * side);
        }
    }

    /** The side of the smallest cell in which each of these texts is drawn in legible type. */
    public static float legibleSide(PdfCanvas page, Iterable<String> texts) throws IOException {
        return LEGIBLE_TYPE * Math.max(1 / TYPE_SIZE, widest(page, texts) / TEXT_WIDTH);
    }

    public static boolean isStacked(String text) {
        return FRACTION.matcher(text).matches();
    }

    /** At a size of one point. */
    public static float widest(PdfCanvas page, Iterable<String> texts) throws IOException {
        float widest = 0;
        for (String text : texts) {
            widest = Math.max(widest, width(page, text));
        }
        return widest;
    }

    /** At a size of one point. */
    public static float width(PdfCanvas page, String text) throws IOException {
        Matcher fraction = FRACTION.matcher(text);
        return !fraction.matches()
                ? page.width(1, signed(text))
                : page.width(1, signed(fraction.group(1)))
                        + 2 * GAP
                        + Math.max(page.width(STACKED, fraction.group(2)), page.width(STACKED, fraction.group(3)));
    }

    public void write(String text, int row, int column, float points) throws IOException {
        writeAt(page, text, x + (column + 0.5f) * side, y + (row + 0.5f) * side, points);
    }

    /** Writes a number or an expression with its middle at a point. */
    public static void writeAt(PdfCanvas page, String text, float centre, float middle, float points)
            throws IOException {
        Matcher fraction = FRACTION.matcher(text);
        if (!fraction.matches()) {
            page.centred(points, centre, middle + points * 0.35f, signed(text));
            return;
        }
        float small = points * STACKED;
        float half = Math.max(page.width(small, fraction.group(2)), page.width(small, fraction.group(3))) / 2;
        String whole = signed(fraction.group(1));
        float before = whole.isEmpty() ? 0 : page.width(points, whole) + points * GAP;
        float bar = centre + before / 2;
        page.text(points, bar - half - before, middle + points * 0.33f, whole);
        page.centred(small, bar, middle - small * 0.22f, fraction.group(2));
        page.line(small / 16, bar - half, middle, bar + half, middle);
        page.centred(small, bar, middle + small * 0.94f, fraction.group(3));
    }
}
