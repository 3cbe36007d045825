package org.magicsquares.format.read.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.lang3.mutable.MutableInt;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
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

/**
 * Walks a JSON text as it arrives, and hands over a source of rows for each grid: those in an array, in an object's {@code
 * square}, and in its {@code solutions} or {@code squares}. The layers of a cube may be in
 * {@code cube} too. The text may be several such values, as in JSON Lines.
 */
public final class JsonGrids {
    private static final Set<String> LISTS = Set.of("solutions", "squares");
    private static final String CUBE = "cube";
    private static final int LONGEST_TOKEN = 100_000;
    private static final int LONG_DIGITS = 18;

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

    /** How an object starts, as {"square": does and the list {{8, 1, 6} does not. */
    private static final Pattern OBJECT =
            Pattern.compile("\\s*+(?://.*+\\s*+)?\\{\\s*+(?://.*+\\s*+)?(?:[\"'}]|\\w++\\s*+:)");

    private final JsonParser json;
    private final CellReader cellReader;
    /** In a batch an object stands for its list of grids, where it has one, and not for its {@code square}. */
    private final boolean batch;

    private final boolean cubeIsExpected;

    private final IOBiConsumer<LineSource, Shape> receiver;
    private final JsonRowText rowText = new JsonRowText();
    private int width = 4;

    public JsonGrids(InputStream in, ReadContext context, IOBiConsumer<LineSource, Shape> receiver) {
        this.json = FACTORY.createParser(ObjectReadContext.empty(), new InputStreamReader(in, UTF_8));
        this.cellReader = new CellReader(context);
        this.batch = context.expected().isBatch();
        this.cubeIsExpected = context.expected().isCube();
        this.receiver = receiver;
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
            receiver.accept(only(cells(1)), Shape.GRID);
            return;
        }
        if (first == JsonToken.START_ARRAY) {
            if (json.nextToken().isScalarValue()) {
                receiver.accept(rowsFrom(cells(1)), Shape.TABLE);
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
        LineSource fallback = only(fault(1, cubeIsExpected ? NO_CUBE : NO_SQUARE));
        boolean found = false;
        boolean listed = false;
        boolean hasCube = false;
        while (json.nextToken() == JsonToken.PROPERTY_NAME) {
            String name = Words.id(json.currentName());
            boolean isArray = json.nextToken() == JsonToken.START_ARRAY;
            boolean isCube = isArray && name.equals(CUBE);
            boolean list = isCube ? cubeIsExpected : isArray && LISTS.contains(name);
            hasCube |= isCube;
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
        if (found) {
            return;
        }
        if (listed) {
            throw unreadable("object has no \"square\", but a list, as if there were several squares")
                    .suggest(MessageCode.SEND_AS_BATCH, Option.BATCH.to());
        }
        if (hasCube && !batch) {
            throw unreadable("object has no \"square\", but a \"cube\"").suggest(MessageCode.SEND_AS_CUBE);
        }
        receiver.accept(fallback, Shape.GRID);
    }

    /** The rows of the value at the current token. */
    private LineSource grid() {
        if (json.currentToken() != JsonToken.START_ARRAY) {
            return only(notAnArray(1));
        }
        return json.nextToken().isScalarValue() ? only(cells(1)) : rows();
    }

    /** From the first token inside an array of rows. */
    private LineSource rows() {
        return json.currentToken() == JsonToken.END_ARRAY
                ? only(fault(1, "the array holds no numbers."))
                : rowsFrom(row(1));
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
    private LineSource rowsFrom(Row first) {
        MutableInt count = new MutableInt();
        return () -> count.incrementAndGet() == 1
                ? first
                : json.nextToken() == JsonToken.END_ARRAY ? null : row(count.intValue());
    }

    /** The cells from the current token to the end of their array. */
    private Row cells(int number) {
        RowBuilder row = new RowBuilder(new Place("row", number), "", width);
        rowText.startRow();
        for (JsonToken token = json.currentToken(); token != JsonToken.END_ARRAY; token = json.nextToken()) {
            rowText.addCell(json);
            if (token == JsonToken.VALUE_NUMBER_INT
                    && json.getStringLength() <= LONG_DIGITS
                    && row.cells().width() < ReadLimits.ROW_CELLS) {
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

    private Refusal unreadable(String fault) {
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "Line %d: the JSON %s.",
                json.currentLocation().getLineNr(),
                fault);
    }
}
