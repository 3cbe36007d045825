package org.magicsquares.format.read.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Line.Caption;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.line.RowBuilder;
import org.magicsquares.format.read.text.RowCutter.Kind;
import org.magicsquares.format.read.text.RowCutter.Piece;

/** The general rules for a line of text: it is cut into rows and fields first, and each field is read second. */
public final class LineParser {
    /** What a console adds to a line: ">>> " before it, or MATLAB's " ..." after a row. */
    private static final Pattern CONSOLE =
            Pattern.compile("(?s)(?:>{1,3}(?=\\h|$)|\\.\\.\\.(?=\\h++\\[))?(.*?)(?:(?<=;)\\h*+\\.\\.\\.\\h*+)?");
    /** What names the cells after it: "Row 1:", "Enter n (3-15):", "M =", or R's "[1,]" and "[1]". */
    private static final Pattern NAME = Pattern.compile(
            "\\h*+(\\p{L}[^,;|&\\t:=\\[{(\\\\]{0,60}+(?:[:=]|\\([^()]{0,30}+\\)\\h*+:)|[\\w.]{1,40}+\\h*+<-|\\[\\d++,\\](?=\\h)|\\[1\\](?=\\h++[-\\d]))(?:(?<=:)[,;\\t])?");
    /** MATLAB's "Columns 1 through 13", or R's "[,1] [,2]". */
    private static final Pattern BAND_HEADING =
            Pattern.compile("\\h*+(?:Columns? \\d++(?: (?:through|to|and) \\d++)?:?\\h*+|(?:\\[,\\d++\\]\\h*+)++)");
    /** MATLAB's "1.0e+03 *". */
    private static final Pattern SCALE_FACTOR = Pattern.compile("\\h*+[\\d.]++e[+-]\\d++\\h++\\*\\h*+");
    /** The "2*" of "2*[8 1 6; …]". */
    private static final Pattern SUM_BEFORE = Pattern.compile("-|[\\d.]++ ?[-+*/]");
    /** The ".^2" or "+ eye(3)" after a list. */
    private static final Pattern SUM_AFTER = Pattern.compile("'? ?\\.?[-+*/^] ?(?:\\d|\\w++\\().*+");
    /** R fills "matrix(c(…))" by columns unless it is told "byrow = TRUE". */
    private static final Pattern R_BY_COLUMNS =
            Pattern.compile("\\b(?:matrix|structure|array|cbind)\\((?:data ?= ?)?c\\(");

    private static final Pattern R_BY_ROWS = Pattern.compile("\\bbyrow ?= ?T");
    private static final CharMatcher PUNCTUATION = CharMatcher.anyOf(" \t,;|.");
    private static final CharMatcher PADDING = CharMatcher.anyOf(" \t,;|\"");
    private static final CharMatcher BARE = CharMatcher.ascii()
            .and(CharMatcher.forPredicate(Character::isLetterOrDigit).or(CharMatcher.anyOf(" ,?")))
            .precomputed();
    private static final int MOST_CODE_KEPT = 4_000;

    private final RowCutter cutter = new RowCutter();
    private final CellReader cellReader;
    private final Notes notes;
    /** The words round the lists of the present statement, which may run over several lines. */
    private final StringBuilder code = new StringBuilder();

    private List<Line> lines = new ArrayList<>();

    public LineParser(ReadContext context) {
        this.cellReader = new CellReader(context);
        this.notes = context.notes();
    }

    public boolean isInList() {
        return cutter.isInList();
    }

    public void requireListsClosed() {
        cutter.requireListsClosed();
    }

    /**
     * What a line holds. The rows of an R matrix come with its last line, which may say how it is filled.
     *
     * @param manyRows whether the line is known to hold more than one row
     */
    public List<Line> parse(String typed, Place place, boolean manyRows) {
        if (!isInList() && isBareFields(typed)) {
            return List.of(row(new Piece(Kind.ROW, typed, place, 0), "", PADDING.trimFrom(typed)));
        }
        read(typed, place, manyRows);
        boolean byColumns =
                R_BY_COLUMNS.matcher(code).find() && !R_BY_ROWS.matcher(code).find();
        if (byColumns && isInList() && lines.size() < MOST_CODE_KEPT) {
            return List.of();
        }
        List<Line> ready = lines;
        ready.replaceAll(line -> byColumns && line instanceof Row row ? row.with(Row.Trait.BY_COLUMNS) : line);
        lines = new ArrayList<>();
        code.setLength(isInList() ? Math.min(code.length(), MOST_CODE_KEPT) : 0);
        return ready;
    }

    /** Whether a line starts with a digit and has no markup of any kind, as "16 3 2 l3" has none. */
    private static boolean isBareFields(String line) {
        return !line.isEmpty()
                && Character.isDigit(line.charAt(0))
                && BARE.matchesAllOf(line)
                && !line.stripTrailing().endsWith(",");
    }

    private void read(String typed, Place place, boolean manyRows) {
        String plain = Markup.plain(typed);
        Matcher console = CONSOLE.matcher(plain);
        String line = (plain.startsWith(">") || plain.contains("...")) && console.matches() ? console.group(1) : plain;
        String shown = RowBuilder.shortened(PADDING.trimFrom(typed));
        int remark = Markup.remarkAt(line);
        if (Markup.isRule(line)) {
            lines.add(Line.Gap.RULE);
        } else if (BAND_HEADING.matcher(line).matches()) {
            lines.add(new Line.BandHeading());
        } else if (SCALE_FACTOR.matcher(line).matches()) {
            throw place.unreadable(
                    "%s scales a print whose numbers are rounded. Print them in full, with mat2str or format long g.",
                    Words.quote(line));
        } else if (remark < line.length() && line.substring(0, remark).isBlank()) {
            lines.add(new Caption(place, shown, Caption.Kind.COMMENT));
        } else {
            readCells(line.substring(0, remark), shown, place, manyRows);
            if (remark < line.length()) {
                notes.skipped(place, () -> line.substring(remark), false);
            }
        }
    }

    private void readCells(String line, String shown, Place place, boolean manyRows) {
        boolean continuesList = isInList();
        Matcher named = NAME.matcher(line);
        boolean hasName = !continuesList && named.lookingAt();
        String name = hasName ? named.group(1) : "";
        List<Piece> pieces = cut(hasName ? line.substring(named.end()) : line, place, manyRows);
        long rows = pieces.stream().filter(LineParser::isRow).count();
        // In "r1 = [8, 1, 6]" the name is its row's label. In "A = [8 1 6; …]" it is the title of them all.
        boolean severalRows =
                continuesList || isInList() || rows > 1 && !pieces.stream().allMatch(Piece::isOfAFlatList);
        int first = lines.size();
        String lastName = addPieces(pieces, name, severalRows, rows == 1 && !severalRows ? shown : null, place);
        List<Line> added = lines.subList(first, lines.size());
        if (rows == 0) {
            addName(lastName.isEmpty() ? "" : shown, place, true);
        } else if (rows > 1 && added.stream().noneMatch(each -> each instanceof Row row && !row.is(Row.Trait.PROSE))) {
            added.clear();
            addName(shown, place, true);
        } else if (rows > 1 && !continuesList && !isInList()) {
            lines.add(first, Line.Gap.RULE);
            lines.add(Line.Gap.RULE);
        }
    }

    /**
     * Adds the rows among a line's pieces, and returns the last name that stood before any.
     *
     * @param shown how to quote the row, if it has the line to itself
     */
    private String addPieces(
            List<Piece> pieces, String firstName, boolean nameIsTitle, @Nullable String shown, Place place) {
        String name = firstName;
        String before = name;
        for (Piece piece : pieces) {
            if (piece.kind() == Kind.END_OF_ROWS) {
                lines.add(Line.Gap.RULE);
            } else if (isRow(piece)) {
                addName(nameIsTitle ? name : "", place, false);
                name = nameIsTitle ? "" : name;
                lines.add(row(piece, name, shown == null ? piece.text() : shown));
                before = "";
            } else if (!PUNCTUATION.matchesAllOf(piece.text()) && !piece.text().equals("(")) {
                code.append(piece.text());
                if (piece.depth() == 0
                        && (piece.kind() == Kind.BEFORE_LIST ? SUM_BEFORE : SUM_AFTER)
                                .matcher(piece.text())
                                .matches()) {
                    throw place.unreadable(
                            "%s does arithmetic on the list, which is not worked out here. Send its result.",
                            Words.quote(piece.text()));
                }
                if (piece.kind() == Kind.BEFORE_LIST && piece.depth() == 0) {
                    name = before = (before + " " + CharMatcher.anyOf(" (").trimTrailingFrom(piece.text())).strip();
                } else if (!piece.text().equals("c(")) {
                    notes.skipped(place, piece::text, false);
                }
            }
        }
        return name;
    }

    private List<Piece> cut(String line, Place place, boolean manyRows) {
        List<Piece> pieces = new ArrayList<>();
        if (!Latex.matches(line)) {
            Markup.rowsBetweenSlashes(line).forEach(part -> pieces.addAll(cutter.cut(part, place, manyRows)));
            return pieces;
        }
        for (String row : Latex.rows(line)) {
            boolean command = row.startsWith("\\") && !row.contains("&");
            if (!row.isEmpty()) {
                pieces.add(new Piece(command ? Kind.AFTER_LIST : Kind.ROW, row, place, 0));
            }
        }
        return pieces;
    }

    /** Two numbers beside a list may be its order, as in "matrix(c(…), 3, 3)". More than that are a row of their own. */
    private static boolean isRow(Piece piece) {
        return piece.kind() == Kind.ROW
                || piece.kind() == Kind.CONTINUED_ROW
                || piece.text().matches("(?:-?[\\d./]++[\\h,]*+){3,}+");
    }

    private void addName(String name, Place place, boolean wholeLine) {
        if (!name.isEmpty()) {
            lines.add(new Caption(place, name, wholeLine ? Caption.Kind.WHOLE_LINE : Caption.Kind.NAME));
        }
    }

    private Line row(Piece piece, String name, String shown) {
        Fields fields = Fields.of(piece.text());
        RowBuilder row = new RowBuilder(piece.place(), shown, 4)
                .mark(Row.Trait.SEMICOLONS, fields.separator() == ';')
                .mark(Row.Trait.BARS, fields.separator() == '|')
                .mark(Row.Trait.CONTINUED, piece.kind() == Kind.CONTINUED_ROW);
        fields.values().forEach(field -> cellReader.read(field, row));
        byte[] bytes = piece.text().getBytes(ISO_8859_1);
        row.groupedBy(NumberLine.firstGroup(bytes, 0, bytes.length));
        Line line = row.build(name);
        if (isInList() && !(line instanceof Row cells && cells.label() == null && cells.fault() == null)) {
            code.append(piece.text());
        }
        return line;
    }
}
