package org.magicsquares.format.read.source;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.apache.commons.io.function.IOBiConsumer;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Walks a JSON text, and hands over a source of rows for each grid: those in an array, in an object's {@code square},
 * and in its {@code solutions} or {@code squares}. The text may be several such values, as in JSON Lines.
 */
public final class JsonGrids {
    private static final Set<String> LISTS = Set.of("solutions", "squares");

    private final JsonInput input;
    private final JsonParser json;
    private final boolean batch;
    private final IOBiConsumer<LineSource, Shape> receiver;

    /** @param batch whether an object stands for its list of grids, where it has one, and not for its {@code square} */
    public JsonGrids(JsonInput input, boolean batch, IOBiConsumer<LineSource, Shape> receiver) {
        this.input = input;
        this.json = input.tokens;
        this.batch = batch;
        this.receiver = receiver;
    }

    public void readAll() throws IOException {
        input.explainingFaults(() -> {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.START_ARRAY) {
                    readList();
                } else {
                    readItem();
                }
            }
        });
    }

    /** An array of grids, unless its first item shows it to be one of rows, or of cells. */
    private void readList() throws IOException {
        JsonToken first = json.nextToken();
        if (first.isScalarValue()) {
            receiver.accept(only(input.row(1)), Shape.GRID);
            return;
        }
        if (first == JsonToken.START_ARRAY) {
            if (json.nextToken().isScalarValue()) {
                receiver.accept(new Rows(input.row(1)), Shape.TABLE);
                return;
            }
            receiver.accept(rows(), Shape.GRID);
            json.nextToken();
        }
        for (; json.currentToken() != JsonToken.END_ARRAY; json.nextToken()) {
            readItem();
        }
    }

    private void readItem() throws IOException {
        if (json.currentToken() != JsonToken.START_OBJECT) {
            receiver.accept(grid(), Shape.GRID);
            return;
        }
        LineSource fallback = only(JsonInput.fault(
                1, "the object has no \"square\". Send {\"square\": [[8,1,6],[3,5,7],[4,9,2]]}, or the array alone."));
        boolean found = false;
        boolean listed = false;
        while (json.nextToken() == JsonToken.PROPERTY_NAME) {
            String name = Words.id(json.currentName());
            boolean list = json.nextToken() == JsonToken.START_ARRAY && LISTS.contains(name);
            listed |= list;
            found |= batch ? list : name.equals("square");
            if (list && batch) {
                readList();
            } else if (!name.equals("square")) {
                json.skipChildren();
            } else if (batch) {
                fallback = held(grid());
            } else {
                receiver.accept(grid(), Shape.GRID);
            }
        }
        if (!found && listed) {
            throw input.unreadable("object has no \"square\", but a list, as if there were several squares")
                    .suggest(Option.BATCH.to());
        }
        if (!found) {
            receiver.accept(fallback, Shape.GRID);
        }
    }

    /** The rows of the value at the current token. */
    private LineSource grid() {
        if (json.currentToken() != JsonToken.START_ARRAY) {
            return only(notAnArray(1));
        }
        return json.nextToken().isScalarValue() ? only(input.row(1)) : rows();
    }

    /** From the first token inside an array of rows. */
    private LineSource rows() {
        return json.currentToken() == JsonToken.END_ARRAY
                ? only(JsonInput.fault(1, "the array holds no numbers."))
                : new Rows(row(1));
    }

    private Row row(int number) {
        if (json.currentToken() != JsonToken.START_ARRAY) {
            return notAnArray(number);
        }
        json.nextToken();
        return input.row(number);
    }

    private Row notAnArray(int number) {
        String found = Words.quote(json.getString());
        json.skipChildren();
        return JsonInput.fault(number, "there is " + found + " where an array should be.");
    }

    private static LineSource only(Row row) {
        return new ArrayDeque<>(Set.of(row))::poll;
    }

    private static LineSource held(LineSource source) throws IOException {
        Deque<Row> rows = new ArrayDeque<>();
        long bytes = 0;
        while (source.next() instanceof Row row) {
            rows.add(row);
            bytes += row.bytes();
            ReadLimits.requireHeld(bytes, row.place());
        }
        return rows::poll;
    }

    /** An array's first row, which has been read, and then the others as they arrive. */
    private final class Rows implements LineSource {
        private final Row first;
        private int count;

        Rows(Row first) {
            this.first = first;
        }

        @Override
        public @Nullable Row next() {
            if (count++ == 0) {
                return first;
            }
            return json.nextToken() == JsonToken.END_ARRAY ? null : row(count);
        }
    }
}
