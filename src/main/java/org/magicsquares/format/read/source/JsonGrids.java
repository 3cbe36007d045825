package org.magicsquares.format.read.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.apache.commons.io.function.IOBiConsumer;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;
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

/**
 * Walks a JSON text as it arrives, and hands over a source of rows for each grid: those in an array, in an object's {@code
 * square}, and in its {@code solutions} or {@code squares}. The layers of a cube may be in
 * {@code cube} too. The text may be several such values, as in JSON Lines.
 */
public final class JsonGrids {
    private static final Set<String> LISTS = Set.of("solutions", "squares");
    private static final String SQUARE = "square";
    private static final String CUBE = "cube";
    private static final int LONGEST_TOKEN = 100_000;

    private static final String NO_SQUARE =
            "the object has no \"square\". Send {\"square\": [[8,1,6],[3,5,7],[4,9,2]]}, or the array alone.";
    private static final String NO_CUBE =
            "the object has no list named \"cube\". Send the layers in that, or the array of layers alone.";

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

    private final JsonParser json;
    private final JsonRows rows;
    private final Expected expected;
    private final IOBiConsumer<LineSource, Shape> receiver;

    public JsonGrids(InputStream in, ReadContext context, IOBiConsumer<LineSource, Shape> receiver) {
        this.json = FACTORY.createParser(ObjectReadContext.empty(), new InputStreamReader(in, UTF_8));
        this.rows = new JsonRows(json, context);
        this.expected = context.expected();
        this.receiver = receiver;
    }

    public void readAll() throws IOException {
        try {
            while (json.nextToken() != null) {
                if (json.isExpectedStartArrayToken()) {
                    readList();
                } else {
                    readItem();
                }
            }
        } catch (JacksonIOException e) {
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

    /** An array of grids, unless its first item shows it to be one of rows, or of cells. */
    private void readList() throws IOException {
        JsonToken first = json.nextToken();
        if (first.isScalarValue()) {
            receiver.accept(rows.flatList(), Shape.GRID);
            return;
        }
        if (first == JsonToken.START_ARRAY) {
            if (json.nextToken().isScalarValue()) {
                receiver.accept(rows.fromFirstCell(), Shape.TABLE);
                return;
            }
            receiver.accept(rows.fromFirstRow(), Shape.GRID);
            json.nextToken();
        }
        for (; json.currentToken() != JsonToken.END_ARRAY; json.nextToken()) {
            readItem();
        }
    }

    private void readItem() throws IOException {
        if (json.currentToken() != JsonToken.START_OBJECT) {
            receiver.accept(rows.fromValue(), Shape.GRID);
        } else if (expected.isBatch()) {
            readObjectInBatch();
        } else {
            readObjectOfOneSquare();
        }
    }

    /** An object stands for its lists of grids. Its {@code square} is held back, and counts only if it has no list. */
    private void readObjectInBatch() throws IOException {
        LineSource square = JsonRows.noGrid(expected.isCube() ? NO_CUBE : NO_SQUARE);
        boolean hasList = false;
        while (json.nextToken() == JsonToken.PROPERTY_NAME) {
            String name = Words.id(json.currentName());
            boolean isArray = json.nextToken() == JsonToken.START_ARRAY;
            boolean namesGrids = LISTS.contains(name) || expected.isCube() && name.equals(CUBE);
            if (isArray && namesGrids) {
                hasList = true;
                readList();
            } else if (name.equals(SQUARE)) {
                square = held(rows.fromValue());
            } else {
                json.skipChildren();
            }
        }
        if (!hasList) {
            receiver.accept(square, Shape.GRID);
        }
    }

    private void readObjectOfOneSquare() throws IOException {
        boolean hasSquare = false;
        boolean hasList = false;
        boolean hasCube = false;
        while (json.nextToken() == JsonToken.PROPERTY_NAME) {
            String name = Words.id(json.currentName());
            boolean isArray = json.nextToken() == JsonToken.START_ARRAY;
            if (name.equals(SQUARE)) {
                hasSquare = true;
                receiver.accept(rows.fromValue(), Shape.GRID);
            } else {
                hasList |= isArray && LISTS.contains(name);
                hasCube |= isArray && name.equals(CUBE);
                json.skipChildren();
            }
        }
        if (hasSquare) {
            return;
        }
        if (hasList) {
            throw unreadable("object has no \"square\", but a list, as if there were several squares")
                    .suggest(MessageCode.SEND_AS_BATCH, Option.BATCH.to());
        }
        if (hasCube) {
            throw unreadable("object has no \"square\", but a \"cube\"").suggest(MessageCode.SEND_AS_CUBE);
        }
        receiver.accept(JsonRows.noGrid(NO_SQUARE), Shape.GRID);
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

    private Refusal unreadable(String fault) {
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "Line %d: the JSON %s.",
                json.currentLocation().getLineNr(),
                fault);
    }
}
