package org.magicsquares.format.read.source;

import java.util.ArrayDeque;
import java.util.Set;
import org.apache.commons.lang3.mutable.MutableInt;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.line.RowBuilder;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.Markup;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads the rows of one JSON grid. Each method starts from the token that the parser is at, and reads rows only as they are asked for. */
final class JsonRows {
    private static final int LONG_DIGITS = 18;

    private final JsonParser json;
    private final CellReader cellReader;
    private final JsonRowText rowText = new JsonRowText();

    /** The width of the last row, which the next most likely has too. */
    private int width = 4;

    JsonRows(JsonParser json, ReadContext context) {
        this.json = json;
        this.cellReader = new CellReader(context);
    }

    /** From the start of any value that should be a grid. */
    LineSource fromValue() {
        if (json.currentToken() != JsonToken.START_ARRAY) {
            return only(notAnArray(1));
        }
        return json.nextToken().isScalarValue() ? flatList() : fromFirstRow();
    }

    /** From the first cell of an array of cells. */
    LineSource flatList() {
        return only(cells(1));
    }

    /** From the first token inside an array of rows. */
    LineSource fromFirstRow() {
        if (json.currentToken() == JsonToken.END_ARRAY) {
            return noGrid("the array holds no numbers.");
        }
        return startingWith(row(1));
    }

    /** From the first cell of the first row, in an array of rows. */
    LineSource fromFirstCell() {
        return startingWith(cells(1));
    }

    /** What stands for a grid that is not there. */
    static LineSource noGrid(String why) {
        return only(fault(1, why));
    }

    private static LineSource only(Row row) {
        return new ArrayDeque<>(Set.of(row))::poll;
    }

    /** An array's first row, which has been read, and then the others as they arrive. */
    private LineSource startingWith(Row first) {
        MutableInt count = new MutableInt();
        return () -> {
            int number = count.incrementAndGet();
            if (number == 1) {
                return first;
            }
            return json.nextToken() == JsonToken.END_ARRAY ? null : row(number);
        };
    }

    private Row row(int number) {
        if (json.currentToken() != JsonToken.START_ARRAY) {
            return notAnArray(number);
        }
        json.nextToken();
        return cells(number);
    }

    private Row notAnArray(int number) {
        String found = Words.quote(json.getString());
        json.skipChildren();
        return fault(number, "there is " + found + " where an array should be.");
    }

    /** The cells from the current token to the end of their array. */
    private Row cells(int number) {
        RowBuilder row = new RowBuilder(new Place("row", number), "", width);
        rowText.startRow();
        for (JsonToken token = json.currentToken(); token != JsonToken.END_ARRAY; token = json.nextToken()) {
            rowText.addCell(json);
            boolean fitsLong = token == JsonToken.VALUE_NUMBER_INT && json.getStringLength() <= LONG_DIGITS;
            if (fitsLong && row.cells().width() < ReadLimits.ROW_CELLS) {
                row.cells().add(json.getLongValue());
            } else if (token.isNumeric() && !json.isNaN()) {
                cellReader.readExact(json.getString(), row);
            } else {
                String text = Markup.plain(json.getString());
                json.skipChildren();
                cellReader.read(text.isBlank() ? "?" : text, row);
            }
        }
        width = row.cells().width();
        return row.buildExact(rowText.endRow());
    }

    /** A row that stands for something that is not one. */
    private static Row fault(int number, String sentence) {
        RowBuilder row = new RowBuilder(new Place("row", number), "", 1);
        row.addFault("%s", sentence);
        return row.buildExact(null);
    }
}
