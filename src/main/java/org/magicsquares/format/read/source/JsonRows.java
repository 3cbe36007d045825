package org.magicsquares.format.read.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.Markup;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.json.JsonMapper;

/** The rows of a JSON array, or of the {@code square} of a JSON object. Numbers are read from their text, exactly. */
public final class JsonRows implements RowSource {

    private static final int LONGEST_TOKEN = 100_000;
    private static final int LONG_DIGITS = 18;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(ReadLimits.DEPTH)
                    .maxNumberLength(LONGEST_TOKEN)
                    .maxStringLength(LONGEST_TOKEN)
                    .build())
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .build();

    private static final Pattern OBJECT =
            Pattern.compile("\\s*+(?://.*+\\s*+)?\\{\\s*+(?://.*+\\s*+)?(?:[\"'}]|\\w++\\s*+:)");

    private final JsonParser json;
    private final CellReader cellReader;
    private boolean inObject;
    private int rows;
    private int width = 4;
    private boolean finished;

    public JsonRows(InputStream in, CellReader cellReader) {
        this.json = FACTORY.createParser(ObjectReadContext.empty(), new InputStreamReader(in, UTF_8.newDecoder()));
        this.cellReader = cellReader;
    }

    /**
     * Whether a text opens an object, or is strictly an array of rows. Python's and MATLAB's lists are left to the rules
     * for text.
     *
     * @param whole whether this is all of the text, and not only its start
     */
    public static boolean isJson(String head, boolean whole) {
        if (!head.stripLeading().startsWith("[")) {
            return OBJECT.matcher(head).lookingAt();
        }
        try (JsonParser strict = JsonMapper.shared()
                .createParser(head.substring(0, whole ? head.length() : head.lastIndexOf(',') + 1))) {
            strict.nextToken();
            while (!strict.streamReadContext().inRoot()
                    && strict.streamReadContext().getNestingDepth() <= 2) {
                strict.nextToken();
            }
            return strict.streamReadContext().inRoot() && strict.nextToken() == null;
        } catch (JacksonException e) {
            return !whole && e.getOriginalMessage().startsWith("Unexpected end-of-input");
        }
    }

    @Override
    public Shape shape() {
        return Shape.EXACT;
    }

    @Override
    public @Nullable Row next() throws IOException {
        try {
            return finished ? null : nextRow();
        } catch (JacksonIOException e) {
            if (e.getCause() instanceof CharacterCodingException) {
                throw unreadable("has bytes further on that do not decode as UTF-8. Save it as UTF-8");
            }
            throw e.getCause();
        } catch (StreamConstraintsException e) {
            throw unreadable(
                    json.streamReadContext().getNestingDepth() >= ReadLimits.DEPTH
                            ? "is nested more than " + ReadLimits.DEPTH + " deep. A grid needs two levels"
                            : "has a value with far more digits or characters than the limit");
        } catch (JacksonException e) {
            throw unreadable("is malformed or cut short at column "
                    + json.currentLocation().getColumnNr() + ". Check its commas, quotes and brackets");
        }
    }

    private @Nullable Row nextRow() {
        if (rows++ == 0) {
            inObject = json.nextToken() == JsonToken.START_OBJECT;
            if (inObject && !findSquare()) {
                throw unreadable(
                        "object has no \"square\". Send {\"square\": [[8,1,6],[3,5,7],[4,9,2]]}, or the array alone");
            }
            if (json.currentToken() != JsonToken.START_ARRAY) {
                throw unreadable("has a \"square\" that is not an array of rows");
            }
        }
        JsonToken token = json.nextToken();
        if (token == JsonToken.END_ARRAY) {
            finish();
            return null;
        }
        if (token == JsonToken.START_ARRAY) {
            json.nextToken();
            return cells().build();
        }
        if (rows > 1) {
            throw unreadable("has " + Words.quote(json.getString()) + " where row " + rows + " should be an array");
        }
        Row flat = cells().role(Row.Role.LIST).build();
        finish();
        return flat;
    }

    private Row.Builder cells() {
        Row.Builder row = new Row.Builder(new Row.Place("row", rows), "the JSON array", width);
        for (JsonToken token = json.currentToken(); token != JsonToken.END_ARRAY; token = json.nextToken()) {
            if (token == JsonToken.VALUE_NUMBER_INT
                    && json.getStringLength() <= LONG_DIGITS
                    && row.width() < ReadLimits.ROW_CELLS) {
                row.add(json.getLongValue());
                continue;
            }
            String text = json.getString();
            int column = row.width() + 1;
            if (token.isNumeric()) {
                cellReader.readExact(text, row);
            } else {
                cellReader.read(text.isBlank() ? "?" : Markup.plain(text), row);
            }
            if (token == JsonToken.START_ARRAY) {
                throw unreadable(
                        "has arrays inside row " + rows + ", as if there were several squares. Send one at a time");
            }
            if (row.hasWords()) {
                throw new Refusal(
                        Refusal.Kind.UNREADABLE_GRID,
                        "%s in row %d, column %d is not a number. %s",
                        Words.quote(text),
                        rows,
                        column,
                        Row.advice(text));
            }
        }
        width = row.width();
        return row;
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
            throw unreadable("goes on after the grid, as if there were several squares. Send one at a time");
        }
    }

    private Refusal unreadable(String fault) {
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "Line %d: the JSON %s.",
                json.currentLocation().getLineNr(),
                fault);
    }
}
