package org.magicsquares.format.read.source;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * The grids of a JSON text: those in an array, in an object's {@code solutions} or {@code squares}, or in its
 * {@code square} if it has neither. The text may be several such values, as in JSON Lines.
 */
public final class JsonGrids {
    private static final Set<String> LISTS = Set.of("solutions", "squares");

    private final JsonInput input;
    private final JsonParser json;
    private final Consumer<List<Row>> grids;
    private final IOConsumer<RowSource> tables;

    /**
     * @param grids takes the rows of each grid. One that cannot be read has its fault
     * @param tables takes an array of rows that stands where a list of grids could, as each row may be a flat grid
     */
    public JsonGrids(JsonInput input, Consumer<List<Row>> grids, IOConsumer<RowSource> tables) {
        this.input = input;
        this.json = input.tokens;
        this.grids = grids;
        this.tables = tables;
    }

    public void readAll() throws IOException {
        while (input.explainingFaults(this::readValue)) {
            json.clearCurrentToken();
        }
    }

    private boolean readValue() throws IOException {
        JsonToken token = json.nextToken();
        if (token == JsonToken.START_ARRAY) {
            readList();
        } else if (token != null) {
            readItem();
        }
        return token != null;
    }

    /** An array of grids, unless its first item shows it to be one of rows, or of cells. */
    private void readList() throws IOException {
        JsonToken first = json.nextToken();
        if (first.isScalarValue()) {
            grids.accept(List.of(row(1, Row.Role.LIST)));
            return;
        }
        if (first == JsonToken.START_ARRAY) {
            if (json.nextToken().isScalarValue()) {
                tables.accept(new Table());
                return;
            }
            grids.accept(rows());
            json.nextToken();
        }
        for (; json.currentToken() != JsonToken.END_ARRAY; json.nextToken()) {
            readItem();
        }
    }

    private void readItem() throws IOException {
        if (json.currentToken() != JsonToken.START_OBJECT) {
            grids.accept(grid());
            return;
        }
        List<Row> square = List.of(fault(1, "The object has no \"square\", \"squares\" or \"solutions\"."));
        boolean listed = false;
        while (json.nextToken() == JsonToken.PROPERTY_NAME) {
            String name = Words.id(json.currentName());
            if (json.nextToken() == JsonToken.START_ARRAY && LISTS.contains(name)) {
                listed = true;
                readList();
            } else if (name.equals("square")) {
                square = grid();
            } else {
                json.skipChildren();
            }
        }
        if (!listed) {
            grids.accept(square);
        }
    }

    private List<Row> grid() {
        if (json.currentToken() != JsonToken.START_ARRAY) {
            return List.of(notAnArray(1));
        }
        return json.nextToken().isScalarValue() ? List.of(row(1, Row.Role.LIST)) : rows();
    }

    /** From the first token inside a grid's array to its end. */
    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        long bytes = 0;
        for (; json.currentToken() != JsonToken.END_ARRAY; json.nextToken()) {
            Row row = rowItem(rows.size() + 1);
            rows.add(row);
            bytes += row.bytes();
            ReadLimits.requireHeld(bytes, row.place());
        }
        return rows;
    }

    private Row rowItem(int number) {
        if (json.currentToken() != JsonToken.START_ARRAY) {
            return notAnArray(number);
        }
        json.nextToken();
        return row(number, Row.Role.PLAIN);
    }

    /** From the first token inside a row's array to its end, even if a cell cannot be read. */
    private Row row(int number, Row.Role role) {
        int depth = json.streamReadContext().getNestingDepth()
                - (json.currentToken().isStructStart() ? 1 : 0);
        try {
            return input.cells(number).role(role).build();
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.UNREADABLE_GRID) {
                throw refusal;
            }
            while (json.streamReadContext().getNestingDepth() >= depth) {
                json.nextToken();
            }
            return fault(number, refusal.detail());
        }
    }

    private Row notAnArray(int number) {
        String found = Words.quote(json.getString());
        json.skipChildren();
        return fault(number, "There is " + found + " where an array should be.");
    }

    private static Row fault(int number, String sentence) {
        return Row.unread(new Row.Place("row", number), "the JSON array", 1, sentence);
    }

    /** The rows of an array, from the first cell of its first. */
    private final class Table implements RowSource {
        private int count;

        @Override
        public Shape shape() {
            return Shape.EXACT;
        }

        @Override
        public @Nullable Row next() {
            if (count++ == 0) {
                return row(count, Row.Role.PLAIN);
            }
            return json.nextToken() == JsonToken.END_ARRAY ? null : rowItem(count);
        }
    }
}
