package org.magicsquares.format.read.line;

/** One line of a file, as its source understood it. A line of text that holds several rows gives several of these. */
public sealed interface Line permits Row, Line.Caption, Line.Divider, Line.BandHeading, Line.Sheet, Line.TwoReadings {

    /** What a line takes in memory besides its cells: its records, and the start of its text. */
    int OVERHEAD_BYTES = 300;

    /** Roughly the memory that it takes. */
    default long bytes() {
        return OVERHEAD_BYTES;
    }
    /** Words with no cells among them: a title, a footer or a comment. */
    record Caption(Place place, String text, Kind kind) implements Line {
        public enum Kind {
            WHOLE_LINE,
            /** Such as "# seed 42", which may stand between the rows of a square. */
            COMMENT,
            /** The name before a list, as in "A = [8 1 6; …]". */
            NAME
        }
    }

    enum Divider implements Line {
        /** A line of one repeated mark, a table's border, or the end of a list of rows. */
        RULE,
        EMPTY_LINE
    }

    /** The heading of a band of columns, such as "Columns 1 through 13". */
    record BandHeading() implements Line {}

    /** The start of a workbook's next sheet. */
    record Sheet(String name) implements Line {}

    /**
     * A line that may start with a prompt or a question's number, as "(c) 8 1 6" may. Only the row under it can tell.
     *
     * @param afterLeadIn the cells that follow, with the lead-in as their label
     */
    record TwoReadings(Line asWritten, Row afterLeadIn) implements Line {}
}
