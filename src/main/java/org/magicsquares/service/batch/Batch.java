package org.magicsquares.service.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Tally;
import org.magicsquares.format.read.batch.FilePath;
import org.magicsquares.format.read.batch.FileReceiver;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;

/** What the files of one request have come to so far. */
final class Batch implements FileReceiver.Factory {

    private final BatchService.Request request;
    private final int maxStepsOrder;
    private final int maxDigits;
    private final Meter meter;
    private final ShownEntries shown;
    private final Notes notes = new Notes();
    private final List<CheckedFile> files = new ArrayList<>();
    private final List<FilePath> leftOut = new ArrayList<>();
    private final List<FilePath> folders = new ArrayList<>();
    private Tally tally = new Tally();
    private int count;
    private int passed;

    Batch(BatchService.Request request, int maxStepsOrder, int maxDigits, Meter meter) {
        this.request = request;
        this.maxStepsOrder = maxStepsOrder;
        this.maxDigits = maxDigits;
        this.meter = meter;
        this.shown = new ShownEntries(request.show());
    }

    @Override
    public FileReceiver open(FilePath path, Place place) {
        return new FileChecker(this, path, place);
    }

    @Override
    public void leaveOut(FilePath path) {
        leftOut.add(path);
    }

    @Override
    public void addFolder(FilePath path) {
        folders.add(path);
    }

    void add(CheckedFile file, Tally ofFile, int passedInFile, List<String> notesOfFile) {
        shown.endFile();
        if (files.isEmpty()) {
            tally = ofFile; // This spares one large file a copy.
        } else {
            tally.addAll(ofFile);
        }
        files.add(file);
        count += file.entries();
        passed += passedInFile;
        String name = file.path().shown();
        notesOfFile.forEach(note -> notes.add(name == null ? note : name + ": " + note));
    }

    BatchService.Report report() {
        if (files.isEmpty()) {
            throw nothingToRead();
        }
        List<FilePath> unread =
                Stream.concat(leftOut.stream(), folders.stream()).toList();
        List<Submission> submissions = gathersSubmissions(files.get(0).path())
                ? Submissions.of(files, unread, assignment().orders(), request.include())
                : null;
        return new BatchService.Report(
                count,
                tally.magic(),
                tally.different(),
                tally.differentUpToSymmetry(),
                passed,
                notes.list(),
                shown.entries(),
                files,
                submissions);
    }

    private Refusal nothingToRead() {
        if (leftOut.isEmpty()) {
            return new Refusal(
                    Refusal.Kind.UNREADABLE_GRID, "All the files are a system's or a tool's, such as .DS_Store.");
        }
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "No file's name matches %s. The first is %s.",
                Words.quote(request.include().toString()),
                Words.quote(leftOut.get(0).ownName()));
    }

    /** Named files always make submissions. A raw body makes one only if a mark for it was asked for. */
    boolean gathersSubmissions(FilePath path) {
        return path.isNamed() || request.marksRawBody();
    }

    Assignment assignment() {
        return request.assignment();
    }

    @Nullable
    Notation notation() {
        return request.notation();
    }

    ShownEntries shown() {
        return shown;
    }

    Meter meter() {
        return meter;
    }

    int maxDigits() {
        return maxDigits;
    }

    int maxStepsOrder() {
        return maxStepsOrder;
    }

    /** How many entries the files that have ended have. */
    int count() {
        return count;
    }
}
