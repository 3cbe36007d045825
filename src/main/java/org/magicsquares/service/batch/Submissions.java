package org.magicsquares.service.batch;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.magicsquares.format.read.batch.FilePath;
import org.magicsquares.format.read.batch.Glob;

/**
 * Sorts a request's files into submissions. The folders and zips that all the paths start with are removed, and the first step
 * that is left names the submission. So "class/ann/out.txt" and "class/bo.txt" give "ann" and "bo.txt".
 */
final class Submissions {

    /** What a teacher or a school's system puts beside the work, such as "readme.txt", "task.pdf" or "index.html". */
    private static final Pattern HANDOUT = Pattern.compile("(?i)read_?me.*|.*\\.(?:pdf|docx?|odt|html?)");

    private Submissions() {}

    /**
     * In order of name. Each is marked as it is asked for, so an answer that has no submissions marks none.
     *
     * @param leftOut the files that were not read, and one with no name for each folder that may be empty. A folder that has only
     *     such files is a submission too, and fails.
     */
    static List<Submission> of(
            List<CheckedFile> files, List<FilePath> leftOut, SortedSet<Integer> orders, Glob include) {
        int depth = classDepth(Lists.transform(files, CheckedFile::path), leftOut);
        SortedMap<String, List<SubmissionMarker.File>> byName = new TreeMap<>(NameOrder.AS_IN_A_FOLDER);
        for (FilePath path : inFolders(leftOut, depth)) {
            byName.put(path.steps().get(depth), new ArrayList<>());
        }
        for (CheckedFile file : files) {
            List<String> steps = file.path().steps();
            String name = steps.size() > depth ? steps.get(depth) : file.path().ownName();
            byName.computeIfAbsent(name, each -> new ArrayList<>())
                    .add(new SubmissionMarker.File(nameInside(steps, depth), file));
        }
        return Lists.transform(
                List.copyOf(byName.entrySet()),
                each -> new SubmissionMarker(each.getValue(), orders, include).mark(each.getKey()));
    }

    /** A handout that lies beside the class's folder must not make that folder one pupil. It gets a row of its own. */
    private static int classDepth(List<FilePath> read, List<FilePath> leftOut) {
        List<FilePath> work = read.stream().filter(path -> !isHandout(path)).toList();
        if (work.isEmpty()) {
            return commonDepth(read, leftOut);
        }
        return commonDepth(
                work,
                Stream.concat(leftOut.stream(), read.stream().filter(Submissions::isHandout))
                        .toList());
    }

    private static boolean isHandout(FilePath path) {
        return HANDOUT.matcher(path.ownName()).matches();
    }

    /** How many folders and zips all the paths start with. A loose file that is left out is no obstacle. */
    private static int commonDepth(List<FilePath> read, List<FilePath> leftOut) {
        int depth = 0;
        while (inFolders(read, depth).size() == read.size() && haveOneFolder(read, inFolders(leftOut, depth), depth)) {
            depth++;
        }
        return depth;
    }

    private static boolean haveOneFolder(List<FilePath> read, List<FilePath> leftOut, int depth) {
        String folder = read.get(0).steps().get(depth);
        return Stream.concat(read.stream(), leftOut.stream())
                .allMatch(path -> path.steps().get(depth).equals(folder));
    }

    /** The paths whose step at this depth is a folder or a zip, and not the file itself. */
    private static List<FilePath> inFolders(List<FilePath> paths, int depth) {
        return paths.stream().filter(path -> path.steps().size() > depth + 1).toList();
    }

    /** What a note calls a file: its path inside the submission, or its name if it is the submission. */
    private static String nameInside(List<String> steps, int depth) {
        if (steps.isEmpty()) {
            return "The file";
        }
        return String.join("/", steps.subList(Math.min(depth + 1, steps.size() - 1), steps.size()));
    }
}
