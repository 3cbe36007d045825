package org.magicsquares.format.read.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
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

/** A JSON text that is read as it arrives: its arrays of cells, exactly, and its faults in plain words. */
public final class JsonInput {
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

    final JsonParser tokens;
    private final CellReader cellReader;
    private int width = 4;

    public JsonInput(InputStream in, CellReader cellReader) {
        this.tokens = FACTORY.createParser(ObjectReadContext.empty(), new InputStreamReader(in, UTF_8.newDecoder()));
        this.cellReader = cellReader;
    }

    /**
     * Whether a text opens an object, or is strictly one array. Python's and MATLAB's lists are left to the rules for text.
     *
     * @param whole whether this is all of the text, and not only its start
     * @param deepest how many levels of arrays it may have
     */
    public static boolean isJson(String head, boolean whole, int deepest) {
        if (!head.stripLeading().startsWith("[")) {
            return OBJECT.matcher(head).lookingAt();
        }
        try (JsonParser strict = JsonMapper.shared()
                .createParser(head.substring(0, whole ? head.length() : head.lastIndexOf(',') + 1))) {
            strict.nextToken();
            while (!strict.streamReadContext().inRoot()
                    && strict.streamReadContext().getNestingDepth() <= deepest) {
                strict.nextToken();
            }
            return strict.streamReadContext().inRoot() && strict.nextToken() == null;
        } catch (JacksonException e) {
            return !whole && e.getOriginalMessage().startsWith("Unexpected end-of-input");
        }
    }

    /** Does some reading, and refuses the text if it turns out not to be JSON. */
    <T> T explainingFaults(IOSupplier<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (JacksonIOException e) {
            if (e.getCause() instanceof CharacterCodingException) {
                throw unreadable("has bytes further on that do not decode as UTF-8. Save it as UTF-8");
            }
            throw e.getCause();
        } catch (StreamConstraintsException e) {
            throw unreadable(
                    tokens.streamReadContext().getNestingDepth() >= ReadLimits.DEPTH
                            ? "is nested more than " + ReadLimits.DEPTH + " deep. A grid needs two levels"
                            : "has a value with far more digits or characters than the limit");
        } catch (JacksonException e) {
            throw unreadable("is malformed or cut short at column "
                    + tokens.currentLocation().getColumnNr() + ". Check its commas, quotes and brackets");
        }
    }

    /** The cells from the current token to the end of their array. */
    Row.Builder cells(int number) {
        Row.Builder row = new Row.Builder(new Row.Place("row", number), "the JSON array", width);
        for (JsonToken token = tokens.currentToken(); token != JsonToken.END_ARRAY; token = tokens.nextToken()) {
            if (token == JsonToken.VALUE_NUMBER_INT
                    && tokens.getStringLength() <= LONG_DIGITS
                    && row.width() < ReadLimits.ROW_CELLS) {
                row.add(tokens.getLongValue());
            } else if (token.isNumeric()) {
                cellReader.readExact(tokens.getString(), row);
            } else {
                readOther(token, row);
            }
        }
        width = row.width();
        return row;
    }

    private void readOther(JsonToken token, Row.Builder row) {
        String text = tokens.getString();
        int column = row.width() + 1;
        long number = row.place().number();
        if (token == JsonToken.START_ARRAY) {
            throw several("has arrays inside row " + number);
        }
        cellReader.read(text.isBlank() ? "?" : Markup.plain(text), row);
        if (row.hasWords()) {
            throw new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "%s in row %d, column %d is not a number. %s",
                    Words.quote(text),
                    number,
                    column,
                    Row.advice(text));
        }
    }

    Refusal several(String sign) {
        return unreadable(sign + ", as if there were several squares").suggest(Option.BATCH.to());
    }

    Refusal unreadable(String fault) {
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "Line %d: the JSON %s.",
                tokens.currentLocation().getLineNr(),
                fault);
    }
}
