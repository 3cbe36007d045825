package org.magicsquares.service.batch;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.batch.FilePath;

/**
 * Finds the folder whose entries are the pupils. It starts outside everything, and steps into a folder or a zip for as long as
 * that is the only one and holds the class. It goes by names alone, so nothing in a file can change who is a pupil.
 *
 * @param depth how many steps of a path lead to it
 * @param doubtful a folder in it that was taken as one pupil's, but may hold the class; else null
 */
record ClassFolder(int depth, @Nullable String doubtful) {

    /** What a teacher or a school's system puts beside the work, such as "readme.txt", "task.pdf" or "index.html". */
    private static final Pattern HANDOUT =
            Pattern.compile("(?i)(?:read_?me|instructions).*|.*\\.(?:pdf|docx?|odt|html?)");

    /** One pupil may well have two entries, such as "src" and "out". */
    private static final int FEWEST_IN_A_CLASS = 3;

    /** @param leftOut the files that were not read. Their folders count, but a loose one is no obstacle */
    static ClassFolder of(List<FilePath> read, List<FilePath> leftOut) {
        List<FilePath> all = Stream.concat(read.stream(), leftOut.stream()).toList();
        for (int depth = 0; ; depth++) {
            Set<String> folders = names(inFolders(all, depth), depth);
            List<FilePath> inside = inFolders(read, depth);
            if (folders.size() != 1 || inside.isEmpty()) {
                return new ClassFolder(depth, null);
            }
            List<String> loose = looseNames(read, depth);
            int entries = names(inside, depth + 1).size();
            int subfolders = names(inFolders(inside, depth + 1), depth + 1).size();
            boolean outnumbersLoose = entries > loose.size();
            boolean onlyHandouts = loose.stream().allMatch(HANDOUT.asMatchPredicate());
            boolean holdsClass = outnumbersLoose && (onlyHandouts || subfolders >= FEWEST_IN_A_CLASS);
            if (!holdsClass) {
                boolean mayHoldClass = outnumbersLoose && entries >= FEWEST_IN_A_CLASS;
                return new ClassFolder(depth, mayHoldClass ? folders.iterator().next() : null);
            }
        }
    }

    /** The paths whose step at this depth is a folder or a zip, and not the file itself. */
    static List<FilePath> inFolders(List<FilePath> paths, int depth) {
        return paths.stream().filter(path -> path.steps().size() > depth + 1).toList();
    }

    private static List<String> looseNames(List<FilePath> paths, int depth) {
        return paths.stream()
                .filter(path -> path.steps().size() == depth + 1)
                .map(FilePath::ownName)
                .toList();
    }

    private static Set<String> names(List<FilePath> paths, int depth) {
        return paths.stream().map(path -> path.steps().get(depth)).collect(Collectors.toSet());
    }
}
