package org.magicsquares.format.read.line;

import java.util.Arrays;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.LineProduct;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Operation;

/** The cells of one row, from left to right. Whoever makes it fills it, and later stages only read it. */
public final class Cells {
    private static final CellForm[] ALL_INTEGERS = {};

    /** A row that is shorter takes little memory whatever its forms. */
    private static final int SHARED_FROM = 16;

    /** On a small heap, G1 gives an array this large whole regions of its own, which may be twice its size. */
    private static final int HUMONGOUS_BYTES = 512 * 1024;

    private final NumberList numbers;
    /** A null, or a place past the end, stands for a plain integer. */
    private @Nullable CellForm[] forms = ALL_INTEGERS;
    /** One bit for each {@link CellType} that has a form here. */
    private int types;

    private int start;
    private int end;
    private int filled;

    public Cells(int capacity) {
        numbers = new NumberList(capacity);
    }

    /** Takes over the first {@code size} integers of the array, without copying them. */
    public Cells(long[] integers, int size) {
        numbers = new NumberList(integers, size);
        end = size;
        filled = size;
    }

    public void add(long integer) {
        numbers.add(integer);
        added(CellForm.INTEGER);
    }

    /** @param value null for anything but a number */
    public void add(@Nullable BigFraction value, CellForm form) {
        numbers.add(value);
        added(form);
    }

    /** @param digits the number without its decimal mark, which the form places */
    public void addDecimal(long digits, CellForm form) {
        numbers.addDecimal(digits, form.places());
        added(form);
    }

    /** Adds some columns of another row. Those past its end are empty. */
    public Cells addFrom(Cells other, int from, int to) {
        for (int column = from; column < to; column++) {
            if (column < other.width()) {
                numbers.addFrom(other.numbers, column);
                added(other.form(column));
            } else {
                add(null, CellForm.EMPTY);
            }
        }
        return this;
    }

    private void added(CellForm form) {
        int column = width() - 1;
        if (!form.type().isEmpty()) {
            if (filled == 0) {
                start = column;
            }
            filled++;
            end = column + 1;
        }
        if (form != CellForm.INTEGER) {
            if (column >= forms.length) {
                forms = Arrays.copyOf(forms, numbers.longs().length);
            }
            // Neighbours mostly have one form, and sharing it keeps a large grid small.
            forms[column] = column >= SHARED_FROM && form.equals(forms[column - 1]) ? forms[column - 1] : form;
            types |= 1 << form.type().ordinal();
        }
    }

    public Cells slice(int from, int to) {
        if (from == 0 && to == width()) {
            return this;
        }
        return isIntegers() && from <= to && to <= width()
                ? new Cells(Arrays.copyOfRange(numbers.longs(), from, to), to - from)
                : new Cells(Math.max(0, to - from)).addFrom(this, from, to);
    }

    /** The values, with a blank for each cell that is no number. */
    public NumberList numbers() {
        return numbers;
    }

    /** Whether it holds plain 64-bit integers and nothing else. */
    public boolean isIntegers() {
        return types == 0 && numbers.isAllLong();
    }

    public boolean isNumbers() {
        return types >> CellType.BLANK.ordinal() == 0;
    }

    public CellForm form(int column) {
        if (column >= width()) {
            return CellForm.EMPTY;
        }
        CellForm form = column < forms.length ? forms[column] : null;
        return form == null ? CellForm.INTEGER : form;
    }

    public CellType type(int column) {
        return form(column).type();
    }

    /** Whether it has a cell of this type, which must be another than {@link CellType#NUMBER}. */
    public boolean has(CellType type) {
        return (types >> type.ordinal() & 1) != 0;
    }

    /** Whether every cell that is not empty has this type. */
    public boolean hasOnly(CellType type) {
        return (types & ~(1 << CellType.EMPTY.ordinal())) == 1 << type.ordinal() && count(type) == filled;
    }

    public int count(CellType type) {
        int count = 0;
        for (int column = start; column < end; column++) {
            count += type(column) == type ? 1 : 0;
        }
        return count;
    }

    public boolean isEmpty(int column) {
        return type(column).isEmpty();
    }

    public boolean isNumber(int column) {
        return column < width() && !numbers.isBlank(column);
    }

    /** NaN for anything but a number, so that no sum with it equals another. */
    public double approximately(int column) {
        return column < width() ? numbers.approximately(column) : Double.NaN;
    }

    /**
     * What a cell adds to its line, in floating point: itself or, for products, its logarithm. So lines are compared in one way
     * under both operations, and no product overflows. NaN for a cell that the operation does not take.
     */
    public double term(int column, Operation operation) {
        if (operation == Operation.SUM) {
            return approximately(column);
        }
        BigFraction number = column < width() ? numbers.get(column) : null;
        return number == null || number.signum() <= 0 ? Double.NaN : LineProduct.log10(number);
    }

    /** The sum of some columns' {@link #term}s. */
    public double roughSum(int from, int to, Operation operation) {
        double sum = 0;
        for (int column = from; column < to; column++) {
            sum += term(column, operation);
        }
        return sum;
    }

    public boolean holds(int column, long integer) {
        return column < width() && numbers.isLong(column) && numbers.longAt(column) == integer;
    }

    /** How many fields it has, with the empty ones. */
    public int width() {
        return numbers.size();
    }

    /** How many fields are not empty. */
    public int filled() {
        return filled;
    }

    /** The first column that is not empty. */
    public int start() {
        return start;
    }

    /** The column after the last that is not empty. */
    public int end() {
        return end;
    }

    public int span() {
        return end - start;
    }

    /** Roughly the memory that it takes. */
    public long bytes() {
        long bytes = numbers.bytes() + (long) Integer.BYTES * forms.length;
        return bytes < HUMONGOUS_BYTES ? bytes : 2 * bytes;
    }
}
