package org.magicsquares.format.read.source;

import org.magicsquares.format.read.line.RowBuilder;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Keeps the start of a JSON row as it was written, without the spaces between its cells, for a refusal to quote. */
final class JsonRowText {
    private final StringBuilder text = new StringBuilder();

    void startRow() {
        text.setLength(0);
        text.append('[');
    }

    /** Adds the cell that the parser is at, and leaves the parser there. */
    void addCell(JsonParser json) {
        if (text.length() >= RowBuilder.TEXT_KEPT) {
            return;
        }
        if (text.length() > 1) {
            text.append(',');
        }
        JsonToken token = json.currentToken();
        switch (token) {
            case START_ARRAY -> text.append("[…]");
            case START_OBJECT -> text.append("{…}");
            case VALUE_STRING -> text.append('"').append(json.getString()).append('"');
            default -> text.append(json.getStringCharacters(), json.getStringOffset(), json.getStringLength());
        }
    }

    String endRow() {
        return RowBuilder.shortened(text.append(']').toString());
    }
}
