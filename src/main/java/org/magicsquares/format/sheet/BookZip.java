package org.magicsquares.format.sheet;

import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.SvgGrid;

/** A book for typesetting: a picture of each puzzle and of any answers, all with one size of cell. */
public final class BookZip {
    /** With the clock's time in its entries, two replicas would send different bytes. */
    private static final LocalDateTime STAMP = LocalDateTime.of(2000, 1, 1, 0, 0);

    private BookZip() {}

    /** @param json writes the book as data, with no answers unless {@code withAnswers} */
    public static void write(
            List<Worksheet> sections, boolean withAnswers, IOConsumer<OutputStream> json, OutputStream out)
            throws IOException {
        int longest = sections.stream().mapToInt(Worksheet::longestText).max().orElseThrow();
        try (ZipOutputStream zip = new ZipOutputStream(CloseShieldOutputStream.wrap(out))) {
            start("book.json", zip);
            json.accept(zip);
            int number = 0;
            for (Worksheet section : sections) {
                for (Exercise puzzle : section.puzzles()) {
                    start(Words.format("puzzle-%03d.svg", ++number), zip);
                    new SvgGrid(section.question(puzzle), longest).write("", "Puzzle " + number, "", zip);
                    if (withAnswers) {
                        start(Words.format("answer-%03d.svg", number), zip);
                        new SvgGrid(section.answer(puzzle), longest)
                                .write("", "The answer to puzzle " + number, "", zip);
                    }
                }
            }
        }
    }

    private static void start(String name, ZipOutputStream zip) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(STAMP);
        zip.putNextEntry(entry);
    }
}
