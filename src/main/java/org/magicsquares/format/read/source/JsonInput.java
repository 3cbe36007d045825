package org.magicsquares.format.read.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IORunnable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.line.RowBuilder;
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
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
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
     */
    public static boolean isJson(String head, boolean whole) {
        if (!head.stripLeading().startsWith("[")) {
            return OBJECT.matcher(head).lookingAt();
        }
        try (JsonParser strict = JsonMapper.shared()
                .createParser(head.substring(0, whole ? head.length() : head.lastIndexOf(',') + 1))) {
            strict.nextToken();
            while (!strict.streamReadContext().inRoot()
                    && strict.streamReadContext().getNestingDepth() <= ReadLimits.DEPTH) {
                strict.nextToken();
            }
            return strict.streamReadContext().inRoot() && strict.nextToken() == null;
        } catch (JacksonException e) {
            return !whole && e.getOriginalMessage().startsWith("Unexpected end-of-input");
        }
    }

    /** Does some reading, and refuses the text if it turns out not to be JSON. */
    void explainingFaults(IORunnable reading) throws IOException {
        try {
            reading.run();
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
    Row row(int number) {
        RowBuilder row = new RowBuilder(new Place("row", number), "", width);
        for (JsonToken token = tokens.currentToken(); token != JsonToken.END_ARRAY; token = tokens.nextToken()) {
            if (token == JsonToken.VALUE_NUMBER_INT
                    && tokens.getStringLength() <= LONG_DIGITS
                    && row.cells().width() < ReadLimits.ROW_CELLS) {
                row.cells().add(tokens.getLongValue());
            } else if (token.isNumeric() && !tokens.isNaN()) {
                cellReader.readExact(tokens.getString(), row);
            } else {
                String text = Markup.plain(tokens.getString());
                tokens.skipChildren();
                cellReader.read(text.isBlank() ? "?" : text, row);
            }
        }
        width = row.cells().width();
        return row.buildExact();
    }

    /** A row that stands for something that is not one. */
    static Row fault(int number, String sentence) {
        RowBuilder row = new RowBuilder(new Place("row", number), "", 1);
        row.addFault("%s", sentence);
        return row.buildExact();
    }

    Refusal unreadable(String fault) {
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "Line %d: the JSON %s.",
                tokens.currentLocation().getLineNr(),
                fault);
    }
}
