package org.magicsquares.service.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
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

    /** Programs, whose arrays and tests are not their output. */
    private static final Pattern SOURCE_CODE = Pattern.compile(
            "(?is).*\\.(?:c|cc|cpp|h|hpp|cs|java|kt|scala|py|ipynb|js|ts|rb|go|rs|php|swift|hs|pas|m|r|jl|sh)");

    boolean isSourceCode() {
        return SOURCE_CODE.matcher(path.ownName()).matches();
    }

    /** What a marker should know of it. Titles and prompts are left out. */
    public List<String> notes(String name) {
        List<String> notes = new ArrayList<>();
        if (errorLine != null && !isSourceCode()) {
            notes.add(errorLine.saidOf(name));
        }
        assumptions.forEach(assumption -> notes.add(name + ": " + assumption));
        return notes;
    }
}
