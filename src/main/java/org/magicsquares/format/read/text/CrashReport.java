package org.magicsquares.format.read.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;

/**
 * Recognises what a program prints as it crashes. Those lines hold numbers and brackets, and are never rows.
 *
 * <pre>
 * Traceback (most recent call last):
 *   File "magic.py", line 9, in &lt;module&gt;
 *     square[i][j] = k
 * IndexError: list index out of range
 * </pre>
 */
final class CrashReport {

    private static final String TRACEBACK = "Traceback (most recent call last)";

    /** How a report starts. It may follow a prompt or half a row on the same line. */
    private static final Pattern START = Pattern.compile(
            "Traceback \\(most recent call last\\)|Exception in thread|Unhandled [Ee]xception|Segmentation fault|terminate called");

    /** "IndexError", "java.lang.NullPointerException", "Error in m[i, j]" or "main.c:3: error: …". */
    private static final String NAMED_ERROR =
            "[a-z](?:Error|Exception)\\b|^\\h*+(?:Error|ERROR)\\b|\\b(?i:error)[:\\[]";

    /** What a shell, a runtime or a grader says. */
    private static final String ENDED_BY_FORCE =
            "(?i:segmentation fault|core dumped|bus error|floating point exception|stack (?:overflow|smashing)|timed out|time limit)"
                    + "|\\b(?:Aborted|Killed|Terminated)\\b|\\bpanic(?::|ked at)|Assertion .{0,200}failed|what\\(\\):"
                    + "|terminate called|[Oo]ut of (?:bounds|range)|[Ii]ndex exceeds";

    private static final Pattern CAUSE = Pattern.compile(NAMED_ERROR + "|" + ENDED_BY_FORCE);

    /** "Process finished with exit code 139", which says less than any cause before it. */
    private static final Pattern EXIT_STATUS = Pattern.compile("(?i)\\bexit(?:ed with)? (?:code|status):? -?[1-9]");

    /** Java's or Node's "    at Main.main(Main.java:12)". */
    private static final Pattern STACK_FRAME = Pattern.compile("\\h++at \\S++ ?[(\\w]");

    /** Every report has a word this long, which spares most lines the patterns. */
    private static final int SHORTEST_WORD = 4;

    private static final int LONGEST_LINE = 2_000;
    private static final int LONGEST_QUOTE = 200;

    private final Notes notes;
    private boolean inTraceback;

    CrashReport(Notes notes) {
        this.notes = notes;
    }

    /** Where in a line a report starts or goes on; else the line's length. The cause of the crash is noted. */
    int startIn(String line, Place place) {
        boolean isIndented = !line.isEmpty() && Character.isWhitespace(line.charAt(0));
        if (inTraceback && isIndented) {
            return 0;
        }
        boolean endsTraceback = inTraceback && !line.isEmpty() && Character.isLetter(line.charAt(0));
        inTraceback = false;
        if (line.length() > LONGEST_LINE || !hasAWord(line)) {
            return line.length();
        }
        if (STACK_FRAME.matcher(line).lookingAt()) {
            return 0;
        }
        Matcher start = START.matcher(line);
        int from = start.find() ? start.start() : 0;
        String report = line.substring(from);
        inTraceback = report.startsWith(TRACEBACK);
        boolean isFirstSign =
                notes.errorLine() == null && EXIT_STATUS.matcher(report).find();
        boolean isCause = endsTraceback || isFirstSign || CAUSE.matcher(report).find();
        if (!isCause && !inTraceback) {
            return line.length();
        }
        notes.addErrorLine(place, Words.printable(report, LONGEST_QUOTE));
        return from;
    }

    private static boolean hasAWord(String line) {
        int letters = 0;
        for (int at = 0; at < line.length() && letters < SHORTEST_WORD; at++) {
            letters = Character.isLetter(line.charAt(at)) ? letters + 1 : 0;
        }
        return letters == SHORTEST_WORD;
    }
}
