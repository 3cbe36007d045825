package org.magicsquares.service.batch;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import org.magicsquares.format.read.batch.FilePath;
import org.magicsquares.format.read.batch.Glob;

/**
 * Sorts a request's files into submissions. Each entry of the {@link ClassFolder} is one, and so is each file outside it.
 * So "class/ann/out.txt" and "class/bo.txt" give "ann" and "bo.txt".
 */
final class Submissions {

    private static final String MAY_BE_THE_CLASS =
            "This folder was taken as one pupil's, because other files lie beside it. If it holds the whole class, send it alone.";

    private Submissions() {}

    /**
     * In order of name. Each is marked as it is asked for, so an answer that has no submissions marks none.
     *
     * @param leftOut the files that were not read, and one with no name for each folder that may be empty. A folder that has only
     *     such files is a submission too, and fails.
     */
    static List<Submission> of(
            List<CheckedFile> files, List<FilePath> leftOut, SortedSet<Integer> orders, Glob include) {
        ClassFolder folder = ClassFolder.of(Lists.transform(files, CheckedFile::path), leftOut);
        int depth = folder.depth();
        Map<String, List<SubmissionMarker.File>> byName = new HashMap<>();
        for (FilePath path : ClassFolder.inFolders(leftOut, depth)) {
            byName.put(path.steps().get(depth), new ArrayList<>());
        }
        for (CheckedFile file : files) {
            List<String> steps = file.path().steps();
            String name = steps.size() > depth ? steps.get(depth) : file.path().ownName();
            byName.computeIfAbsent(name, each -> new ArrayList<>())
                    .add(new SubmissionMarker.File(nameInside(steps, depth), file));
        }
        return Lists.transform(NameOrder.sorted(byName.entrySet(), Map.Entry::getKey), each -> {
            List<String> doubts = each.getKey().equals(folder.doubtful()) ? List.of(MAY_BE_THE_CLASS) : List.of();
            return new SubmissionMarker(each.getValue(), orders, include).mark(each.getKey(), doubts);
        });
    }

    /** What a note calls a file: its path inside the submission, or its name if it is the submission. */
    private static String nameInside(List<String> steps, int depth) {
        if (steps.isEmpty()) {
            return "The file";
        }
        return String.join("/", steps.subList(Math.min(depth + 1, steps.size() - 1), steps.size()));
    }
}
