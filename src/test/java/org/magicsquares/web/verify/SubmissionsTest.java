package org.magicsquares.web.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.magicsquares.web.verify.Classwork.BATCH;
import static org.magicsquares.web.verify.Classwork.JAVA_CRASH;
import static org.magicsquares.web.verify.Classwork.LO_SHU;
import static org.magicsquares.web.verify.Classwork.NOT_MAGIC;
import static org.magicsquares.web.verify.Classwork.PYTHON_CRASH;
import static org.magicsquares.web.verify.Classwork.SIAMESE_5;
import static org.magicsquares.web.verify.Classwork.each;
import static org.magicsquares.web.verify.Classwork.notes;
import static org.magicsquares.web.verify.Classwork.submissions;
import static org.magicsquares.web.verify.Handed.zip;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Sweep;
import org.magicsquares.format.read.Bodies;
import tools.jackson.databind.JsonNode;

/** Each pupil gets one true mark. */
class SubmissionsTest {

    private final Client service = Application.with();

    @Test
    void aSubmissionIsAFileAFolderOrAnInnerZip() throws IOException {
        JsonNode marks = submissions(
                "?orders=3,5",
                new Handed("lab/class/cy.zip", zip(new Handed("a.txt", LO_SHU), new Handed("b.txt", SIAMESE_5))),
                new Handed("lab/class/ann/out.txt", "Enter n: " + LO_SHU + PYTHON_CRASH),
                new Handed("lab/class/ann/main.py", "expected = [[8,1,6],[3,5,7],[4,9,2]]"),
                new Handed("lab/class/ann/.git/HEAD", "ref: refs/heads/main"),
                new Handed("lab/class/~$marks.xlsx", "x"),
                new Handed("lab/class/bo.txt", SIAMESE_5 + "\n" + LO_SHU));
        assertThat(each(marks, "name")).containsExactly("ann", "bo.txt", "cy.zip");
        assertThat(each(marks, "passes")).containsExactly("false", "true", "true");
        assertThat(marks.get(0)).hasToString("""
                {"name":"ann","passes":false,"summary":"Order 3 passes. There is no square of order 5.",\
                "squares":[3,4],"marked":[3],"notes":["out.txt ends with: IndexError: list index out of range",\
                "The program itself was not marked: main.py."]}""");
        assertThat(service.post(BATCH, LO_SHU).ok().has("submissions")).isFalse();
    }

    @Test
    void aPupilWithNothingToReadStillHasARow() throws IOException {
        JsonNode marks = submissions(
                "?orders=3,5",
                new Handed("lab/", ""),
                new Handed("lab/ann/three.txt", LO_SHU),
                new Handed("lab/ann/five.txt", SIAMESE_5),
                new Handed("lab/di/.git/HEAD", "ref: refs/heads/main"),
                new Handed("lab/ed/", ""),
                new Handed("__MACOSX/lab/ann/._three.txt", "x"));
        assertThat(each(marks, "name")).containsExactly("ann", "di", "ed");
        assertThat(each(marks, "summary"))
                .containsExactly(
                        "Order 3 passes. Order 5 passes.", "There is no file to mark.", "There is no file to mark.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"out.txt~", "#out.txt#", "out.txt.bak", "venv/lib/data.csv", "test.py~", "test.py", "Makefile"})
    void whatToolsLeaveCannotStandInForTheOutput(String name) throws IOException {
        JsonNode marks = submissions(
                "?n=3",
                new Handed("ann/out.txt", LO_SHU),
                new Handed("ann/" + name, NOT_MAGIC),
                new Handed("bo/out.txt", "Segmentation fault"),
                new Handed("bo/" + name, LO_SHU));
        assertThat(each(marks, "summary")).containsExactly("Order 3 passes.", "There is no square of order 3.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"readme.txt", "README", "Task.pdf", "index.html"})
    void aHandoutBesideTheClassLeavesEachPupilARow(String handout) throws IOException {
        JsonNode marks = submissions(
                "",
                new Handed(handout, "Hand in a square of order 3."),
                new Handed("lab2/ann/out.txt", LO_SHU),
                new Handed("lab2/bo.txt", NOT_MAGIC));
        assertThat(each(marks, "name")).containsExactly("ann", "bo.txt", handout);
        assertThat(each(marks, "passes")).containsExactly("true", "false", "false");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            marks.csv lab/ann/o.txt lab/bo/o.txt lab/cy/o.txt  | ann bo cy marks.csv | false
            bo.pdf cy.docx ann/o.txt ann/p.txt                 | ann bo.pdf cy.docx  | false
            bo.txt ann/src/a.txt ann/out/b.txt                 | ann bo.txt          | false
            marks.csv lab/ann.txt lab/bo.txt lab/cy.txt        | lab marks.csv       | true
            """)
    void aFolderBesideLooseFilesIsTheClassOnlyIfItLooksLikeOne(String paths, String names, boolean inDoubt)
            throws IOException {
        JsonNode marks = submissions(
                "",
                Stream.of(paths.split(" "))
                        .map(path -> new Handed(path, LO_SHU))
                        .toArray(Handed[]::new));
        assertThat(each(marks, "name")).containsExactly(names.split(" "));
        assertThat(marks.toString().contains("If it holds the whole class")).isEqualTo(inDoubt);
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "readme.txt", "expected.txt", "test_input.txt", "test.rkt"})
    void anExampleNeitherSavesNorSinksTheOutput(String example) throws IOException {
        JsonNode marks = submissions(
                "?n=3",
                new Handed("ann/Out.txt", NOT_MAGIC),
                new Handed("ann/" + example, LO_SHU),
                new Handed("bo/Out.txt", LO_SHU),
                new Handed("bo/" + example, NOT_MAGIC),
                new Handed("cy/" + example, LO_SHU));
        assertThat(each(marks, "passes")).containsExactly("false", "true", "true");
        assertThat(notes(marks.get(0))).singleElement().asString().endsWith("was not marked: " + example + ".");
        assertThat(notes(marks.get(2)))
                .containsExactly("No output was handed in, so the squares in " + example + " were marked.");
    }

    @Test
    void aTenthRunComesAfterANinth() throws IOException {
        JsonNode marks = submissions(
                "?n=3",
                new Handed("pupil10/run10.txt", LO_SHU),
                new Handed("pupil10/run9.txt", NOT_MAGIC),
                new Handed("pupil9/Run2.txt", NOT_MAGIC),
                new Handed("pupil9/run1.txt", LO_SHU));
        assertThat(each(marks, "name")).containsExactly("pupil9", "pupil10");
        assertThat(each(marks, "passes")).containsExactly("false", "true");
    }

    @Test
    void filesThatDisagreeAreNamed() throws IOException {
        JsonNode marks = submissions(
                "?n=3",
                new Handed("ann/out.txt", NOT_MAGIC),
                new Handed("ann/second.md", "Expected:\n" + LO_SHU),
                new Handed("bo.txt", LO_SHU));
        assertThat(each(marks, "summary").get(0))
                .startsWith("Order 3 passes. That square is in second.md, and the one in out.txt would fail.");
    }

    @Test
    void typedInputAndAnEmptyZipAreNoSquares() throws IOException {
        JsonNode marks = submissions(
                "",
                new Handed("ann/out.txt", LO_SHU),
                new Handed("ann/input.txt", "3\n5\n7\n"),
                new Handed("bo.zip", zip()));
        assertThat(each(marks, "passes")).containsExactly("true", "false");
        assertThat(notes(marks.get(1))).containsExactly("bo.zip: The zip holds no files.");
    }

    @Test
    @Sweep
    void manyEndlessPromptsEachFailAlone() throws IOException {
        List<Handed> files = new ArrayList<>(List.of(new Handed("zoe.txt", LO_SHU)));
        for (int pupil = 0; pupil < 12; pupil++) {
            files.add(new Handed(pupil + ".txt", LO_SHU + "Enter n:\n".repeat(100_001)));
        }
        List<String> summaries = each(submissions("?n=3", files.toArray(Handed[]::new)), "summary");
        assertThat(summaries.subList(0, 12)).allMatch(summary -> summary.endsWith("is too long to check."));
        assertThat(summaries.get(12)).isEqualTo("Order 3 passes.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        n=4&method=spring | 15 2 3 12;5 10 9 8;9 6 5 12;3 14 15 0 | 8 cells are each 1 too large, and the others are right
        n=5&start=1,3&step=-1,-1&exact=true | 21 3 10 12 19;2 9 11 18 25;8 15 17 24 1;14 16 23 5 7;20 22 4 6 13 | is no form of the method's square
        """)
    void aWrongMoveIsNotOverstated(String query, String grid, String words) throws IOException {
        JsonNode marks = submissions("?" + query, new Handed("a.txt", grid.replace(';', '\n')));
        assertThat(each(marks, "summary").get(0)).contains(words).doesNotContain("written over");
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
n=3        | 0 1 0¶0 0 0¶0 0 0¶¶0 1 0¶0 0 0¶0 0 2¶¶@ | true  | Order 3 passes. 2 other squares were not marked.
            n=3        | @¶0 0 0¶0 0 0¶0 0 0                     | true  | Order 3 passes. 1 other square was not marked.
            n=3        | @¶8 1 7¶3 5 6¶4 9 2                     | false | Order 3 fails. Not magic
            n=3        | 1 2¶3 4¶¶@                              | true  | Order 3 passes. 1 other square was not marked.
            n=3        | 8 1 6¶3 5¶4 9 2                         | false | There is no square of order 3. The grid at line 1 of a.txt cannot be read. The grid is ragged
            show=none  | @¶8 1 7¶3 5 6¶4 9 2                     | false | 1 of 2 squares fails. It is at line 5 of a.txt. Not magic
            show=none  | @¶@¶1 2¶Done                            | true  | All 2 squares pass.
            show=all   | 5                                       | false | There is no square.
            show=all   | 1                                       | false | There is no square.
            n=1        | 1                                       | true  | Order 1 passes.
            method=siamese            | 8 3 4¶1 5 9¶6 7 2        | true  | Order 3 passes. It is the siamese method's square, but transposed
            method=siamese            | 7 0 5¶2 4 6¶3 8 1        | true  | Order 3 passes. It is the siamese method's square, but counted from 0.
            method=siamese&exact=true | 8 3 4¶1 5 9¶6 7 2        | false | Order 3 fails. It is the siamese method's square, but transposed
            method=siamese&exact=true | @                        | true  | Order 3 passes.
            method=siamese            | 4 1 ?¶3 ? ?¶? ? 2        | false | Order 3 fails. The grid has no number
            start=3,2&step=1,1&break=-1,0&exact=true | 4 9 2¶3 5 7¶8 1 6 | true | Order 3 passes.
            start=3,2&step=1,1&break=-1,0&exact=true | @         | false | Order 3 fails.
            """)
    void isMarkedAgainstWhatWasSet(String set, String output, boolean passes, String opening) throws IOException {
        JsonNode mark = submissions("?" + set, new Handed("a.txt", Bodies.typed(output.replace("@", LO_SHU))))
                .get(0);
        assertThat(mark.get("summary").asString()).startsWith(opening);
        assertThat(mark.get("passes").asBoolean()).isEqualTo(passes);
    }

    @Test
    void aSquareInSourceCodeDoesNotStandInForTheOutput() throws IOException {
        String source = "expected = [[8,1,6],[3,5,7],[4,9,2]]";
        JsonNode marks = submissions(
                "",
                new Handed("ann/test.py", source),
                new Handed("ann/out.txt", PYTHON_CRASH),
                new Handed("bo.py", source));
        assertThat(each(marks, "passes")).containsExactly("false", "true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *.txt       | ann, bo, cy.TXT | true, false, true
            out?.{txt,log} | ann, bo      | true, false
            """)
    void includeChoosesTheFilesAndLosesNoPupil(String glob, String names, String passes) throws IOException {
        JsonNode marks = submissions(
                "?include=" + glob.replace("?", "%3F").replace("{", "%7B").replace("}", "%7D"),
                new Handed("README.md", "1 2 3\n4 5 6\n7 8 9"),
                new Handed("class/ann/out3.txt", LO_SHU),
                new Handed("class/ann/input.dat", "1 2 3\n4 5 6\n7 8 9"),
                new Handed("class/bo/main.c", "int main() {}"),
                new Handed("class/cy.TXT", LO_SHU),
                new Handed("class/cy.py", "print()"));
        assertThat(String.join(", ", each(marks, "name"))).isEqualTo(names);
        assertThat(String.join(", ", each(marks, "passes"))).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exact=true              | needs a method
            n=3&orders=3,5          | Give only one
            orders=0                | each 1 or more
            orders=3,x              | whole number
            include=a/*.txt         | a file's own name
            include=%5Bz-a%5D       | a file's own name
            include=*.csv           | No file's name matches '*.csv'
            method=lux&start=1,1    | belong to method=uniform-step
            """)
    void whatCannotBeSetIsRefused(String query, String cause) throws IOException {
        assertThat(service.post(BATCH + "?" + query, zip(new Handed("a.txt", LO_SHU)))
                        .problem(400))
                .contains(cause);
    }

    @Test
    void aCrashIsQuotedAndPromptsAreNot() throws IOException {
        byte[] zip = zip(
                new Handed("a.txt", "Enter n: " + JAVA_CRASH + "\n\tat Main.main(Main.java:12)\n"),
                new Handed("b.txt", "Welcome\nEnter n:\n" + LO_SHU + "Again? (y/n)\n"),
                new Handed("c.txt", PYTHON_CRASH + LO_SHU),
                new Handed("d.txt", LO_SHU + "\n17 24 " + JAVA_CRASH + "\nProcess finished with exit code 1\n"));
        JsonNode answer = service.post(BATCH + "?n=3", zip).ok();
        assertThat(answer.at("/verdicts/0/error").asString())
                .isEqualTo("The file holds no squares. It ends with: " + JAVA_CRASH);
        assertThat(answer.get("submissions").valueStream().map(Classwork::notes))
                .containsExactly(
                        List.of("a.txt ends with: " + JAVA_CRASH),
                        List.of(),
                        List.of("c.txt says, on line 4: IndexError: list index out of range"),
                        List.of("d.txt ends with: " + JAVA_CRASH));
    }

    @ParameterizedTest
    @ValueSource(strings = {"square", "submission"})
    void theMarkBookHasEveryPupilsCrash(String per) throws IOException {
        Handed[] files = IntStream.range(0, 60)
                .mapToObj(k -> new Handed("=p" + k, "Enter n:\n" + LO_SHU + "Segmentation fault"))
                .toArray(Handed[]::new);
        List<String> rows = service.post(BATCH + "?format=csv&per=" + per, zip(files))
                .text()
                .lines()
                .toList();
        assertThat(rows.get(0)).endsWith(per.equals("square") ? "passes,summary" : "name,passes,summary,notes");
        assertThat(rows.subList(1, rows.size()))
                .hasSize(60)
                .allSatisfy(row -> assertThat(row)
                        .startsWith("'=p")
                        .contains("ends with: Segmentation fault")
                        .doesNotContain("Skipped"));
    }

    @Test
    void aFileThatIsTooLongFailsAlone() throws IOException {
        Client small = Application.with("--magic.max-batch-squares=3", "--magic.max-batch-cells=40");
        byte[] zip = zip(
                new Handed("ann.txt", LO_SHU),
                new Handed("loop.txt", "2 7 6\n9 5 1\n4 3 8\n\n".repeat(50)),
                new Handed("prompts.txt", "\n".repeat(200_000)),
                new Handed("vast.txt", new byte[65 << 20]),
                new Handed("zoe.txt", LO_SHU));
        JsonNode answer = small.post(BATCH, zip).ok();
        assertThat(each(answer.get("submissions"), "passes"))
                .containsExactly("true", "false", "false", "false", "true");
        assertThat(answer.at("/submissions/1/summary").asString()).isEqualTo("loop.txt is too long to check.");
        assertThat(answer.at("/submissions/4/squares")).hasToString("[5]");
        assertThat(Stream.of("count", "magic", "different", "passed")
                        .map(name -> answer.get(name).asInt()))
                .containsExactly(5, 2, 1, 2);
    }

    @Test
    void namesInAWindowsZipAreKeptApart() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            zip.setEncoding("IBM437");
            for (Handed file : List.of(new Handed("Müller.txt", LO_SHU + "Killed"), new Handed("Möller.txt", LO_SHU))) {
                zip.putArchiveEntry(new ZipArchiveEntry(file.name()));
                zip.write(file.bytes());
                zip.closeArchiveEntry();
            }
        }
        JsonNode marks = service.post(BATCH, bytes.toByteArray()).ok().get("submissions");
        assertThat(each(marks, "name")).containsExactly("Möller.txt", "Müller.txt");
        assertThat(marks.valueStream().map(Classwork::notes))
                .containsExactly(List.of(), List.of("Müller.txt ends with: Killed"));
    }

    @Test
    void twoPartsWithOneNameAreTwoSubmissions() {
        JsonNode answer = Handed.upload(service, "", new Handed("out.txt", LO_SHU), new Handed("out.txt", "Killed"))
                .ok();
        assertThat(each(answer.get("submissions"), "name")).containsExactly("out.txt", "out.txt (2)");
        assertThat(each(answer.get("submissions"), "passes")).containsExactly("true", "false");
    }

    @Test
    void aZipOfZipsThatIsCutShortIsDamaged() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(0);
            for (String name : List.of("ann.zip", "bo.zip")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(zip(new Handed("out.txt", LO_SHU)));
            }
        }
        assertThat(service.post(BATCH, Arrays.copyOf(bytes.toByteArray(), bytes.size() - 30))
                        .problem(400))
                .contains("cut short");
    }

    @Test
    void noPartIsDroppedWithoutAWord() {
        byte[] fields = "--b\r\nContent-Disposition: form-data; name=x\r\n\r\n1\r\n"
                .repeat(40)
                .getBytes(UTF_8);
        byte[] ann = new Handed("ann.txt", LO_SHU).asPart();
        byte[] bo = new Handed("bo.txt", LO_SHU).asPart();
        assertThat(Handed.uploadParts(service, "", fields, ann, fields, bo).ok().get("submissions"))
                .hasSize(2);
        byte[] misnamed = new String(bo, UTF_8).replace("name=file", "name=bo").getBytes(UTF_8);
        assertThat(Handed.uploadParts(service, "", ann, misnamed).problem(400)).contains("The part 'bo' holds a file");
    }
}
