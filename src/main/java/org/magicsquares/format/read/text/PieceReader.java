package org.magicsquares.format.read.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.line.RowBuilder;

/** Turns the {@link Piece}s of one line of text into rows, and the words among them into names and notes. */
final class PieceReader {

    /** The "2*" of "2*[8 1 6; …]". */
    private static final Pattern ARITHMETIC_BEFORE = Pattern.compile("-|[\\d.]++ ?[-+*/]");

    /** The ".^2" or "+ eye(3)" after a list. */
    private static final Pattern ARITHMETIC_AFTER = Pattern.compile("'? ?\\.?[-+*/^] ?(?:\\d|\\w++\\().*+");

    /** MATLAB's ' or NumPy's .T after a list. */
    private static final Pattern TRANSPOSE = Pattern.compile("\\.?'|\\.T|\\.transpose\\(\\)");

    private static final CharMatcher PUNCTUATION = CharMatcher.anyOf(" \t,;|.");

    /**
     * A line that has been cut into pieces.
     *
     * @param shown how to quote the whole line
     * @param name what stood before the pieces, such as "A ="; empty for nothing
     * @param startsInList whether an earlier line left a list open, and {@code endsInList} whether this one does
     */
    record CutLine(
            Place place, String shown, String name, List<Piece> pieces, boolean startsInList, boolean endsInList) {

        long rowCount() {
            return pieces.stream().filter(Piece::isRow).count();
        }

        boolean isPartOfALongerList() {
            return startsInList || endsInList;
        }
    }

    private final CellReader cellReader;
    private final Notes notes;
    private final RStatement statement;

    PieceReader(ReadContext context, RStatement statement) {
        this.cellReader = new CellReader(context);
        this.notes = context.notes();
        this.statement = statement;
    }

    List<Line> read(CutLine line) {
        long rowCount = line.rowCount();
        List<Line> lines = readPieces(line, rowCount);
        if (rowCount < 2) {
            return lines;
        }
        if (isOneSentence(lines)) {
            return List.of(wholeLine(line));
        }
        // Rows that share a line belong together, so they are set apart from the lines round them.
        if (!line.isPartOfALongerList()) {
            lines.add(0, Line.Divider.RULE);
            lines.add(Line.Divider.RULE);
        }
        return lines;
    }

    /** A sentence with semicolons in it is one title. But as many parts as each has fields were meant for a square. */
    private static boolean isOneSentence(List<Line> lines) {
        List<Row> rows = lines.stream()
                .filter(Row.class::isInstance)
                .map(Row.class::cast)
                .toList();
        boolean isTable =
                rows.size() >= Row.LEAST_ORDER && rows.stream().allMatch(row -> row.fieldCount() == rows.size());
        return !isTable && rows.stream().allMatch(row -> row.is(Row.Trait.PROSE));
    }

    private List<Line> readPieces(CutLine line, long rowCount) {
        // In "r1 = [8, 1, 6]" the name is its row's label. In "A = [8 1 6; …]" it is the title of them all.
        boolean nameIsTitle = line.isPartOfALongerList()
                || rowCount > 1 && !line.pieces.stream().allMatch(Piece::isOfAFlatList);
        boolean rowIsWholeLine = rowCount == 1 && !nameIsTitle;
        List<Line> lines = new ArrayList<>();
        String name = line.name;
        boolean nameHasARow = false;
        for (Piece piece : line.pieces) {
            if (piece.kind() == Piece.Kind.END_OF_ROWS) {
                lines.add(Line.Divider.RULE);
            } else if (piece.isRow()) {
                if (nameIsTitle && !name.isEmpty()) {
                    lines.add(new Line.Caption(line.place, name, Line.Caption.Kind.NAME));
                    name = "";
                }
                lines.add(row(piece, name, rowIsWholeLine ? line.shown : piece.text()));
                nameHasARow = true;
            } else if (isCode(piece)) {
                readCode(piece, line.place);
                if (isName(piece)) {
                    name = joined(nameHasARow ? "" : name, piece);
                    nameHasARow = false;
                }
            }
        }
        if (rowCount == 0 && !name.isEmpty()) {
            lines.add(wholeLine(line));
        }
        return lines;
    }

    private static Line wholeLine(CutLine line) {
        return new Line.Caption(line.place, line.shown, Line.Caption.Kind.WHOLE_LINE);
    }

    private static boolean isCode(Piece piece) {
        return !PUNCTUATION.matchesAllOf(piece.text()) && !piece.text().equals("(");
    }

    /** Whether it stands before an outermost list, as "array(" does. */
    private static boolean isName(Piece piece) {
        return piece.kind() == Piece.Kind.BEFORE_LIST && piece.depth() == 0;
    }

    private static String joined(String name, Piece more) {
        return (name + " " + CharMatcher.anyOf(" (").trimTrailingFrom(more.text())).strip();
    }

    private void readCode(Piece piece, Place place) {
        boolean transposes = piece.kind() == Piece.Kind.AFTER_LIST
                && TRANSPOSE.matcher(piece.text()).matches()
                && !statement.hasApostrophe();
        statement.addCode(piece.text());
        Pattern arithmetic = piece.kind() == Piece.Kind.BEFORE_LIST ? ARITHMETIC_BEFORE : ARITHMETIC_AFTER;
        if (piece.depth() == 0
                && (transposes || arithmetic.matcher(piece.text()).matches())) {
            throw place.unreadable(
                    "%s does arithmetic on the list, which is not worked out here. Send its result.",
                    Words.quote(piece.text()));
        }
        if (!isName(piece) && !piece.text().equals("c(")) {
            notes.skipped(place, piece::text, false);
        }
    }

    /**
     * Splits a piece into fields, and reads each.
     *
     * @param name its label, if that is already known; else empty
     * @param shown how to quote it
     */
    Line row(Piece piece, String name, String shown) {
        Fields fields = Fields.of(piece.text());
        RowBuilder row = new RowBuilder(piece.place(), shown, 4)
                .mark(Row.Trait.SEMICOLONS, fields.separator() == ';')
                .mark(Row.Trait.BARS, fields.separator() == '|')
                .mark(Row.Trait.CONTINUED, piece.kind() == Piece.Kind.CONTINUED_ROW);
        fields.values().forEach(field -> cellReader.read(field, row));
        byte[] bytes = piece.text().getBytes(ISO_8859_1);
        row.wideGapAfter(FastNumberParser.cellsBeforeWideGap(bytes, 0, bytes.length));
        return row.build(name);
    }
}
