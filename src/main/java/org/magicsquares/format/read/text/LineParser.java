package org.magicsquares.format.read.text;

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

/**
 * The general rules for a line of text. A line may be a rule, a heading or a comment as a whole. Any other line loses its
 * {@link LeadIn}, is cut into pieces by {@link RowCutter} or {@link Latex}, and has those read by {@link PieceReader}.
 */
public final class LineParser {

    /** MATLAB's "Columns 1 through 13". */
    private static final String MATLAB_BAND = "Columns? \\d++(?: (?:through|to|and) \\d++)?:?\\h*+";

    /** R's "[,1] [,2]". */
    private static final String R_BAND = "(?:\\[,\\d++\\]\\h*+)++";

    private static final Pattern BAND_HEADING = Pattern.compile("\\h*+(?:" + MATLAB_BAND + "|" + R_BAND + ")");

    /** MATLAB's "1.0e+03 *". */
    private static final Pattern SCALE_FACTOR = Pattern.compile("\\h*+[\\d.]++e[+-]\\d++\\h++\\*\\h*+");

    /** A command that was typed at a shell, as in "$ ./magic 3", "ann@lab:~$ java Magic 3" and "C:\\work> magic 3". */
    private static final Pattern COMMAND = Pattern.compile(
            "(?:(?:[\\w.-]{1,40}+@[^\\h$]{0,200}+)?\\$ |(?:PS )?[A-Z]:\\\\[^>]{0,200}+> ?)(?:\\.[/\\\\]|\\p{L}{2})");

    /** A question's letter on a line of its own, such as "(c)", which would otherwise be a cell. */
    private static final Pattern QUESTION_LETTER = Pattern.compile("\\h*+\\(\\p{L}\\)[\\h,;]*+");

    /** What a spreadsheet puts round a title, and is left out when the line is quoted. */
    private static final CharMatcher PADDING = CharMatcher.anyOf(" \t,;|\"");

    private static final CharMatcher NO_MARKUP = CharMatcher.ascii()
            .and(CharMatcher.forPredicate(Character::isLetterOrDigit).or(CharMatcher.anyOf(" ,?")))
            .precomputed();

    private final RowCutter cutter = new RowCutter();
    private final RStatement statement = new RStatement();
    private final PieceReader pieceReader;
    private final Notes notes;
    private final CrashReport crashReport;

    public LineParser(ReadContext context) {
        this.pieceReader = new PieceReader(context, statement);
        this.notes = context.notes();
        this.crashReport = new CrashReport(notes);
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
        int crash = crashReport.startIn(typed, place);
        if (crash == typed.length()) {
            return parseOutput(typed, place, manyRows);
        }
        List<Line> lines = new ArrayList<>();
        if (!typed.substring(0, crash).isBlank()) {
            lines.addAll(parseOutput(typed.substring(0, crash), place, manyRows));
        }
        lines.add(new Line.Caption(
                place, RowBuilder.shortened(typed.substring(crash).strip()), Line.Caption.Kind.WHOLE_LINE));
        return lines;
    }

    private List<Line> parseOutput(String typed, Place place, boolean manyRows) {
        if (!isInList() && isOnlyFields(typed)) {
            return List.of(pieceReader.row(new Piece(Piece.Kind.ROW, typed, place, 0), "", PADDING.trimFrom(typed)));
        }
        List<Line> lines = read(typed, place, manyRows);
        return statement.release(lines, isInList(), place);
    }

    /** Whether a line starts with a digit and has no markup of any kind, as "16 3 2 l3" has none. It needs no cutting. */
    private static boolean isOnlyFields(String line) {
        boolean startsWithDigit = !line.isEmpty() && Character.isDigit(line.charAt(0));
        return startsWithDigit
                && NO_MARKUP.matchesAllOf(line)
                && !line.stripTrailing().endsWith(",");
    }

    private List<Line> read(String typed, Place place, boolean manyRows) {
        String line = Markup.withoutConsoleMarks(Markup.plain(typed));
        if (Markup.isRule(line)) {
            return List.of(Line.Divider.RULE);
        }
        if (BAND_HEADING.matcher(line).matches()) {
            return List.of(new Line.BandHeading());
        }
        if (SCALE_FACTOR.matcher(line).matches()) {
            throw place.unreadable(
                    "%s scales a print whose numbers are rounded. Print them in full, with mat2str or format long g.",
                    Words.quote(line));
        }
        String shown = RowBuilder.shortened(PADDING.trimFrom(typed));
        boolean isOnlyWords = COMMAND.matcher(line).lookingAt()
                || QUESTION_LETTER.matcher(line).matches();
        if (isOnlyWords && !isInList()) {
            return List.of(new Line.Caption(place, shown, Line.Caption.Kind.WHOLE_LINE));
        }
        String content = line.substring(0, Markup.remarkAt(line));
        String remark = line.substring(content.length());
        if (!remark.isEmpty() && content.isBlank()) {
            return List.of(new Line.Caption(place, shown, Line.Caption.Kind.COMMENT));
        }
        List<Line> lines = readCells(content, shown, place, manyRows);
        if (!remark.isEmpty()) {
            notes.skipped(place, () -> remark, false);
        }
        return lines;
    }

    private List<Line> readCells(String line, String shown, Place place, boolean manyRows) {
        boolean startsInList = isInList();
        LeadIn leadIn = startsInList ? LeadIn.none(line) : LeadIn.name(line);
        List<Piece> pieces = cut(leadIn.rest(), place, manyRows);
        List<Line> lines = pieceReader.read(
                new PieceReader.CutLine(place, shown, leadIn.name(), pieces, startsInList, isInList()));
        if (startsInList || isInList()) {
            return lines;
        }
        if (lines.size() == 1) {
            return List.of(withPossibleLeadIn(lines.get(0), line, shown, place));
        }
        return ListsAbreast.joinIfAny(line, lines);
    }

    /** A line as it was written, and also as it reads after a prompt or a question's number if it may have one. */
    private Line withPossibleLeadIn(Line asWritten, String line, String shown, Place place) {
        return LeadIn.possible(line)
                .map(leadIn ->
                        pieceReader.row(new Piece(Piece.Kind.ROW, leadIn.rest(), place, 0), leadIn.name(), shown))
                .filter(after -> after instanceof Row row && row.fault() == null)
                .<Line>map(after -> new Line.TwoReadings(asWritten, (Row) after))
                .orElse(asWritten);
    }

    private List<Piece> cut(String line, Place place, boolean manyRows) {
        if (Latex.matches(line)) {
            return Latex.cut(line, place);
        }
        List<Piece> pieces = new ArrayList<>();
        for (String part : Markup.rowsBetweenSlashes(line)) {
            pieces.addAll(cutter.cut(part, place, manyRows));
        }
        return pieces;
    }
}
