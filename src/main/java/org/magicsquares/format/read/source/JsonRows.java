package org.magicsquares.format.read.source;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The rows of a JSON array, or of the {@code square} of a JSON object. */
public final class JsonRows implements RowSource {
    private final JsonInput input;
    private final JsonParser json;
    private boolean inObject;
    private int rows;
    private boolean finished;

    public JsonRows(JsonInput input) {
        this.input = input;
        this.json = input.tokens;
    }

    @Override
    public Shape shape() {
        return Shape.EXACT;
    }

    @Override
    public @Nullable Row next() throws IOException {
        return finished
                ? null
                : input.explainingFaults(() -> Optional.ofNullable(nextRow())).orElse(null);
    }

    private @Nullable Row nextRow() {
        if (rows++ == 0) {
            inObject = json.nextToken() == JsonToken.START_OBJECT;
            if (inObject && !findSquare()) {
                throw input.unreadable(
                        "object has no \"square\". Send {\"square\": [[8,1,6],[3,5,7],[4,9,2]]}, or the array alone");
            }
            if (json.currentToken() != JsonToken.START_ARRAY) {
                throw input.unreadable("has a \"square\" that is not an array of rows");
            }
        }
        JsonToken token = json.nextToken();
        if (token == JsonToken.END_ARRAY) {
            finish();
            return null;
        }
        if (token == JsonToken.START_ARRAY) {
            json.nextToken();
            return input.cells(rows).build();
        }
        if (rows > 1) {
            throw input.unreadable(
                    "has " + Words.quote(json.getString()) + " where row " + rows + " should be an array");
        }
        Row flat = input.cells(rows).role(Row.Role.LIST).build();
        finish();
        return flat;
    }

    private boolean findSquare() {
        while (json.nextToken() == JsonToken.PROPERTY_NAME) {
            boolean found = json.currentName().strip().equalsIgnoreCase("square");
            json.nextToken();
            if (found) {
                return true;
            }
            json.skipChildren();
        }
        return false;
    }

    private void finish() {
        finished = true;
        if ((inObject && findSquare()) || json.nextToken() != null) {
            throw input.several("goes on after the grid");
        }
    }
}
