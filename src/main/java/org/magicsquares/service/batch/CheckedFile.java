package org.magicsquares.service.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.batch.FilePath;
import org.magicsquares.format.read.line.Notes;

/**
 * What one file came to. It rests on that file alone.
 *
 * @param firstIndex that of its first entry, and {@code entries} how many it has
 * @param fault why the whole file, or the rest of it, could not be read
 * @param isTooLong whether that is because it is past a limit
 * @param errorLine where a program reported a crash in it
 * @param assumptions how doubts in reading it were decided
 */
public record CheckedFile(
        FilePath path,
        int firstIndex,
        int entries,
        Attempts attempts,
        @Nullable String fault,
        boolean isTooLong,
        Notes.@Nullable ErrorLine errorLine,
        List<String> assumptions) {

    /** The extensions of source code, whose arrays and tests are not its output, and of what it is compiled to. */
    private static final Set<String> PROGRAM_EXTENSIONS = Set.of(
            "c cc cpp h hpp cs java kt scala py ipynb js ts rb go rs php swift hs pas m r jl sh pl lua dart vb f90 ml rkt scm lisp clj class pyc o obj exe"
                    .split(" "));

    private static final Set<String> PROGRAM_NAMES = Set.of("a.out", "makefile");

    /** Such as "README.md", "expected.txt" and "test_input.txt", whose squares are examples. */
    private static final Pattern README_OR_TEST_DATA =
            Pattern.compile("(?i)read_?me.*|(?:.*[_ -])?(?:expected|input)(?![a-z]).*");

    /** Whether it may hold what the pupil's program printed, or what the pupil typed. */
    boolean isOutput() {
        return !isProgram() && !isReadmeOrTestData();
    }

    boolean isReadmeOrTestData() {
        return !isProgram() && README_OR_TEST_DATA.matcher(path.ownName()).matches();
    }

    boolean isProgram() {
        String name = path.ownName().toLowerCase(Locale.ROOT);
        return PROGRAM_NAMES.contains(name) || PROGRAM_EXTENSIONS.contains(FilenameUtils.getExtension(name));
    }

    /** What a marker should know of it. Titles and prompts are left out. */
    public List<String> notes(String name) {
        List<String> notes = new ArrayList<>();
        if (errorLine != null && !isProgram()) {
            notes.add(errorLine.saidOf(name));
        }
        assumptions.forEach(assumption -> notes.add(name + ": " + assumption));
        return notes;
    }
}
