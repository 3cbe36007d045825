package org.magicsquares.format.read.source;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.Fields;
import org.magicsquares.format.read.text.IntegerLine;
import org.magicsquares.format.read.text.Lines;
import org.magicsquares.format.read.text.Markup;

/**
 * The rows of any text. A row ends at a line's end, at a bracket, at LaTeX's {@code \\}, and at a semicolon that does
 * not separate cells. Inside a nested list only brackets end one, since programs wrap long rows.
 */
public final class TextRows implements RowSource {

    private static final Pattern LABEL = Pattern.compile("\\h*+(\\p{L}[^,;|&\\t:\\[{(\\\\]{0,60}+:)[,;\\t]?");
    private static final Pattern SCALE_FACTOR = Pattern.compile("\\h*+[\\d.]++e[+-]\\d++\\h++\\*\\h*+");
    private static final Pattern ASSIGNMENT =
            Pattern.compile("\\h*+[\\w.]{1,40}\\h*+(?:=|<-)(?=\\h*+-?[\\d.]++[\\h,]++-?\\d)");
    private static final CharMatcher GLUE = CharMatcher.anyOf(" \t,");

    private static final Pattern BAND_HEADING = Pattern.compile("\\h*+(?:Columns? \\d.*|column\\d.*)");
    private static final Pattern DASHES = Pattern.compile("[:\\h-]*+\\|[|:\\h-]*+");
    /** R fills a matrix by columns unless it is told otherwise. These match the words of a text, joined by bars. */
    private static final Pattern R_BY_COLUMNS = Pattern.compile("\\b(?:matrix|structure|array|cbind)\\(\\|c\\(");

    private static final Pattern R_BY_ROWS = Pattern.compile("\\bbyrow ?= ?T");
    private static final int MOST_WORDS_KEPT = 4_000;

    private final StringBuilder words = new StringBuilder();
    private final Lines lines;
    private final CellReader cellReader;
    private final ReadLimits limits;
    private final boolean goesOn;
    private final IntegerLine integerLine = new IntegerLine();
    private final Deque<Row> ready = new ArrayDeque<>();
    private final Deque<Character> brackets = new ArrayDeque<>();
    private final StringBuilder pending = new StringBuilder();
    private boolean justOpened;
    private boolean carriedOn;
    private long pendingLine;
    private long openedLine;
    private long idleLines;

    /** @param goesOn whether a row with a cell that cannot be read is passed on as unread, and does not end the reading */
    public TextRows(InputStream in, CellReader cellReader, ReadLimits limits, boolean goesOn) {
        this.limits = limits;
        this.goesOn = goesOn;
        this.lines = new Lines(in);
        this.cellReader = cellReader;
    }

    @Override
    public Shape shape() {
        return Shape.TEXT;
    }

    @Override
    public boolean byColumns() {
        return R_BY_COLUMNS.matcher(words).find() && !R_BY_ROWS.matcher(words).find();
    }

    @Override
    public @Nullable Row next() throws IOException {
        return next(true);
    }

    @Override
    public @Nullable Row lend() throws IOException {
        return next(false);
    }

    private @Nullable Row next(boolean kept) throws IOException {
        while (ready.isEmpty()) {
            if (!lines.advance()) {
                if (!brackets.isEmpty()) {
                    throw new Refusal(
                            Refusal.Kind.UNREADABLE_GRID,
                            "The '%s' on line %d is never closed, so the grid may be cut short. Send all of it.",
                            brackets.getLast(),
                            openedLine);
                }
                return null;
            }
            NumberList integers =
                    brackets.isEmpty() ? integerLine.parse(lines.bytes(), lines.start(), lines.end()) : null;
            if (integers != null && integers.size() > 0) {
                String opening =
                        new String(lines.bytes(), lines.start(), Math.min(lines.end() - lines.start(), 80), US_ASCII);
                if (opening.indexOf(';') >= 0) {
                    cellReader.sawSemicolons();
                }
                int size = integers.size();
                Row.Place place = new Row.Place("line", lines.number());
                return Row.of(
                        place, opening, kept ? new NumberList(Arrays.copyOf(integers.longs(), size), size) : integers);
            }
            if (integers == null) {
                read(Markup.plain(lines.text()));
            }
            if (ready.isEmpty() && pending.isEmpty()) {
                limits.requireFewIdle(++idleLines);
            }
        }
        return ready.poll();
    }

    private void read(String line) throws IOException {
        if (Markup.isRule(line) || line.strip().equals("```")) {
            return;
        }
        if (SCALE_FACTOR.matcher(line).matches()) {
            throw new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "Line %d: %s scales a print whose numbers are rounded. Print them in full, with mat2str or format long g.",
                    lines.number(),
                    Words.quote(line));
        }
        boolean open = !brackets.isEmpty();
        int remark = Markup.remarkAt(line);
        String code = line.substring(0, remark);
        Matcher label = LABEL.matcher(code);
        boolean labelled = !open && label.lookingAt();
        code = labelled ? code.substring(label.end()) : code;
        if (Markup.isLatex(code)) {
            for (String part : Markup.withoutLatex(code).split(Markup.ROW_END)) {
                append(Markup.withoutProgramSyntax(part));
                endRow(false);
            }
        } else {
            split(Markup.withoutRowSlashes(Markup.withoutProgramSyntax(code)));
        }
        if (labelled && ready.size() == 1 && brackets.isEmpty()) {
            ready.add(ready.remove().labelled(label.group(1)));
        } else if (labelled) {
            ready.addFirst(wordRow(label.group(1), roleOf(label.group(1))));
        }
        // A line inside brackets belongs to the list, whatever words it has.
        if (!open && brackets.isEmpty() && ready.size() > 1 && ready.stream().anyMatch(row -> row.words() > 0)) {
            IntStream.range(0, ready.size())
                    .forEach(k -> ready.add(ready.remove().captioned(line)));
        }
        if (remark < line.length()) {
            ready.add(wordRow(line.substring(remark), Row.Role.COMMENT));
        }
    }

    private Row wordRow(String text, Row.Role role) {
        Row.Builder row = new Row.Builder(new Row.Place("line", lines.number()), text, 0).role(role);
        row.addWord(text);
        return row.build();
    }

    private void split(String line) throws IOException {
        boolean bracketed = !brackets.isEmpty() || CharMatcher.anyOf("[{").matchesAnyOf(line);
        boolean semicolonEndsRow =
                line.indexOf(';') >= 0 && (bracketed || lines.standsAlone() || !Fields.semicolonsSeparateCells(line));
        Matcher assignment = ASSIGNMENT.matcher(line);
        int start = 0;
        if (assignment.lookingAt()) {
            start = assignment.end();
            append(assignment.group());
            endRow(false);
        }

        boolean quoted = false;
        for (int at = start; at < line.length(); at++) {
            char c = line.charAt(at);
            quoted ^= c == '"';
            if (!quoted && ("[]{}()".indexOf(c) >= 0 || (c == ';' && semicolonEndsRow))) {
                // A name keeps its bracket, so that R's c( is a word and no lettered blank.
                append(line.substring(
                        start, c == '(' && at > 0 && Character.isLetter(line.charAt(at - 1)) ? at + 1 : at));
                endRow((c != ';' || bracketed) && !(justOpened && "]})".indexOf(c) >= 0));
                nest(c);
                start = at + 1;
            }
        }
        append(line.substring(start));
        if (brackets.stream().filter(bracket -> bracket != '(').count() < 2) {
            carriedOn = line.stripTrailing().endsWith(",");
            endRow(bracketed || start > 0);
            carriedOn = false;
        }
    }

    private void nest(char c) {
        if ("[{(".indexOf(c) >= 0) {
            openedLine = brackets.isEmpty() ? lines.number() : openedLine;
            brackets.push(c);
            justOpened = true;
        } else if (c != ';') {
            brackets.poll();
        }
        if (brackets.size() > ReadLimits.DEPTH) {
            throw new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "Line %d: brackets are nested more than %d deep. A grid needs two levels.",
                    lines.number(),
                    ReadLimits.DEPTH);
        }
    }

    private void append(String text) {
        if (pending.isEmpty()) {
            pendingLine = lines.number();
        }
        pending.append(text).append(' ');
        if (pending.length() > 2 * ReadLimits.LINE_BYTES || ready.size() > ReadLimits.IDLE_LINES) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "The text from line %d on runs far past the size of any row. Put each row on a line of its own.",
                    pendingLine);
        }
    }

    /** @param listed whether commas at its ends join it to its neighbours in a list, and so mark no blanks */
    private void endRow(boolean listed) {
        String text = listed ? GLUE.trimFrom(pending) : CharMatcher.is(' ').trimFrom(pending);
        pending.setLength(0);
        justOpened = false;
        if (text.isEmpty()) {
            return;
        }
        Fields fields = Fields.of(text);
        if (fields.separator() == ';') {
            cellReader.sawSemicolons();
        }
        Row.Builder cells = new Row.Builder(new Row.Place("line", pendingLine), text, 4);
        try {
            fields.values().forEach(field -> cellReader.read(field, cells));
        } catch (Refusal refusal) {
            if (!goesOn || refusal.kind() != Refusal.Kind.UNREADABLE_GRID) {
                throw refusal;
            }
            ready.add(Row.unread(cells.place(), text, Iterables.size(fields.values()), refusal.detail()));
            return;
        }
        Row row = cells.role(roleOf(text)).build();
        if (!row.isCells() && words.length() < MOST_WORDS_KEPT) {
            words.append(row.text()).append('|');
        }
        ready.add(row);
    }

    private Row.Role roleOf(String text) {
        if (BAND_HEADING.matcher(text).matches()) {
            return Row.Role.BAND_HEADING;
        }
        if (text.startsWith("\\") && !text.contains("&")) {
            return Row.Role.COMMENT;
        }
        return DASHES.matcher(text).matches() ? Row.Role.DASHES : carriedOn ? Row.Role.LIST : Row.Role.PLAIN;
    }
}
