package org.magicsquares.service.batch;

import static java.util.Comparator.comparing;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.batch.Glob;

/**
 * Gives one submission its mark, from its own files and nothing else. They are taken in order of name.
 *
 * <p>When orders were set, the last full square of each is marked, and other squares change nothing. When none was set, there
 * must be a square and all must pass. Source code and the like are marked only if no output was handed in.
 */
final class SubmissionMarker {

    /** @param name what a note calls it */
    record File(String name, CheckedFile checked) {}

    /** An attempt, and the file that it is in. */
    private record Located(File file, Attempt attempt) {

        String where() {
            return attempt.place() + " of " + file.name;
        }

        static Located toMark(Located earlier, Located later) {
            return later.attempt.replaces(earlier.attempt) ? later : earlier;
        }
    }

    /** So many files that hold no square are named. */
    private static final int MOST_NAMED = 10;

    private final List<File> files;
    private final List<File> markable;
    private final SortedSet<Integer> orders;
    private final Glob include;

    private final List<String> sentences = new ArrayList<>();
    private final List<Integer> marked = new ArrayList<>();

    SubmissionMarker(List<File> files, SortedSet<Integer> orders, Glob include) {
        this.files = NameOrder.sorted(files, File::name);
        List<File> output =
                this.files.stream().filter(file -> file.checked.isOutput()).toList();
        this.markable = output.isEmpty() ? this.files : output;
        this.orders = orders;
        this.include = include;
    }

    /** @param doubts about whose files these are, which come first among the notes */
    Submission mark(String name, List<String> doubts) {
        boolean passes = false;
        if (files.isEmpty()) {
            sentences.add(
                    include.equals(Glob.ANY)
                            ? "There is no file to mark."
                            : "No file's name matches " + Words.quote(include.toString()) + ".");
        } else {
            passes = orders.isEmpty() ? markEverySquare() : markSetOrders();
        }
        List<Integer> squares = new ArrayList<>();
        for (File file : files) {
            for (int entry = 0; entry < file.checked.entries(); entry++) {
                squares.add(file.checked.firstIndex() + entry);
            }
        }
        Collections.sort(squares);
        return new Submission(name, passes, String.join(" ", sentences), squares, marked, notes(doubts));
    }

    private boolean markSetOrders() {
        boolean passes = true;
        boolean isAnyMissing = false;
        for (int order : orders) {
            List<Located> ofOrder =
                    inEachFile(attempts -> attempts.ofOrder(order)).toList();
            if (ofOrder.isEmpty()) {
                sentences.add("There is no square of order " + order + ".");
                isAnyMissing = true;
            } else {
                passes &= markLast(ofOrder);
            }
        }
        if (isAnyMissing) {
            Streams.findLast(inEachFile(Attempts::lastWithNoOrder))
                    .ifPresent(grid -> say("The grid at " + grid.where() + " cannot be read.", grid.attempt));
            sayWhichAreTooLong();
        }
        int others = count(Attempts::count) - marked.size();
        if (others > 0) {
            sentences.add(Words.count(others, "other square") + (others == 1 ? " was" : " were") + " not marked.");
        }
        return passes && !isAnyMissing;
    }

    /** @param ofOrder each file's attempt at one order. If they disagree, the files' names have decided, and that is said. */
    private boolean markLast(List<Located> ofOrder) {
        Located last = ofOrder.stream().reduce(Located::toMark).orElseThrow();
        sayVerdict(last.attempt);
        boolean passes = last.attempt.passes();
        List<String> disagreeing = ofOrder.stream()
                .filter(each -> each.attempt.passes() != passes)
                .map(each -> each.file.name)
                .toList();
        if (!disagreeing.isEmpty()) {
            sentences.add(Words.format(
                    "That square is in %s, and the one in %s would %s.",
                    last.file.name, listed(disagreeing), passes ? "fail" : "pass"));
        }
        return passes;
    }

    private boolean markEverySquare() {
        int count = count(Attempts::count);
        int failing = count(Attempts::failing);
        Optional<Located> failed = inEachFile(Attempts::firstFailing).findFirst();
        Optional<Located> passed = inEachFile(Attempts::firstPassing)
                .min(comparing(each -> each.attempt.why().get().isEmpty()));
        if (count == 1) {
            sayVerdict(failed.or(() -> passed).orElseThrow().attempt);
        } else if (failed.isPresent()) {
            sentences.add(Words.format("%,d of %,d squares %s.", failing, count, failing == 1 ? "fails" : "fail"));
            say((failing == 1 ? "It is at " : "The first is at ") + failed.get().where() + ".", failed.get().attempt);
        } else if (passed.isPresent()) {
            sentences.add(Words.format("All %,d squares pass.", count));
            Attempt first = passed.get().attempt;
            say(first.why().get().isEmpty() ? "" : "One is at " + passed.get().where() + ".", first);
        }
        // A file that is too long may hold squares, and they cannot be said to pass.
        boolean isAnyTooLong = sayWhichAreTooLong();
        if (count == 0 && !isAnyTooLong) {
            sentences.add("There is no square.");
        }
        return count > 0 && failing == 0 && !isAnyTooLong;
    }

    private void sayVerdict(Attempt attempt) {
        String subject = attempt.order() == null ? "The grid" : "Order " + attempt.order();
        say(subject + (attempt.passes() ? " passes." : " fails."), attempt);
    }

    private void say(String opening, Attempt attempt) {
        for (String words : List.of(opening, attempt.why().get())) {
            if (!words.isEmpty()) {
                sentences.add(words);
            }
        }
        marked.add(attempt.index());
    }

    private boolean sayWhichAreTooLong() {
        List<String> names = markable.stream()
                .filter(file -> file.checked.isTooLong())
                .map(File::name)
                .toList();
        if (!names.isEmpty()) {
            sentences.add(listed(names) + (names.size() == 1 ? " is" : " are") + " too long to check.");
        }
        return !names.isEmpty();
    }

    private Stream<Located> inEachFile(Function<Attempts, Optional<Attempt>> choice) {
        return markable.stream()
                .flatMap(file ->
                        choice.apply(file.checked.attempts()).map(attempt -> new Located(file, attempt)).stream());
    }

    private int count(ToIntFunction<Attempts> measure) {
        return markable.stream()
                .mapToInt(file -> measure.applyAsInt(file.checked.attempts()))
                .sum();
    }

    private List<String> notes(List<String> doubts) {
        List<String> notes = new ArrayList<>(doubts);
        List<String> withNoSquare = new ArrayList<>();
        for (File file : markable) {
            CheckedFile checked = file.checked;
            notes.addAll(checked.notes(file.name));
            if (checked.fault() != null) {
                notes.add(file.name + ": " + checked.fault());
            } else if (checked.attempts().count() == 0 && files.size() > 1) {
                withNoSquare.add(file.name);
            }
        }
        if (!withNoSquare.isEmpty()) {
            notes.add("There is no square in " + listed(withNoSquare) + ".");
        }
        notes.addAll(onWhatIsNotOutput());
        return notes;
    }

    private List<String> onWhatIsNotOutput() {
        List<String> programs = namesOf(CheckedFile::isProgram);
        List<String> papers = namesOf(CheckedFile::isReadmeOrTestData);
        List<String> notes = new ArrayList<>();
        boolean hasOutput = !namesOf(CheckedFile::isOutput).isEmpty();
        if (hasOutput && !programs.isEmpty()) {
            notes.add("The program itself was not marked: " + listed(programs) + ".");
        }
        if (hasOutput && !papers.isEmpty()) {
            notes.add("A readme or test data was not marked: " + listed(papers) + ".");
        }
        if (!hasOutput && !marked.isEmpty()) {
            notes.add("No output was handed in, so the squares in "
                    + listed(namesOf(file -> file.attempts().count() > 0)) + " were marked.");
        }
        return notes;
    }

    private List<String> namesOf(Predicate<CheckedFile> kind) {
        return files.stream()
                .filter(file -> kind.test(file.checked))
                .map(File::name)
                .toList();
    }

    private static String listed(List<String> names) {
        if (names.size() <= MOST_NAMED) {
            return Words.join(names, "and");
        }
        return String.join(", ", names.subList(0, MOST_NAMED)) + " and "
                + Words.count(names.size() - MOST_NAMED, "more file");
    }
}
