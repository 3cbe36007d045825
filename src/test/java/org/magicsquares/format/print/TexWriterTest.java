package org.magicsquares.format.print;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Needs;

/** What is sent compiles, and the rest is refused. */
class TexWriterTest {
    private static final String RENDER = "/squares/render?format=tex&totals=true";

    private final Client service = Application.with();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"n=3", "n=100&first=-9000000000000000000", "n=100&columns=1-2"})
    void aSquareFitsOnePage(String query) throws IOException {
        assertThat(compiled(service.get("/squares?format=tex&" + query).bytes()))
                .contains("(1 page")
                .doesNotContain("Overfull");
    }

    @Test
    void everyCharacterThatIsTakenCompiles() throws IOException {
        List<String> taken = IntStream.rangeClosed(' ', Character.MAX_CODE_POINT)
                .filter(TexCharacters::has)
                .mapToObj(Character::toString)
                .toList();
        String letters = taken.stream().filter(each -> each.matches("\\p{L}")).collect(Collectors.joining());
        TextGrid grid = new TextGrid(1, List.of(letters + "/2"), List.of());
        compiled(TexWriter.write(grid, String.join(" ", taken), ""));
    }

    @Test
    void titlesAndCellsStayAsTheyWereTyped() throws IOException {
        String title = "Ma phương của Nguyễn ≤ ♥ Σοφία Иван";
        byte[] tex = service.post(RENDER + "&title=" + URLEncoder.encode(title + "\u200e", UTF_8), "α,é/2\nж,1")
                .bytes();
        assertThat(new String(tex, UTF_8)).contains(title, "α & \\frac{é}{2}");
        compiled(tex);
    }

    @Test
    void otherCharactersAreRefusedByName() {
        assertThat(service.get("/squares?n=3&format=tex&title=%E2%95%AC").problem(400))
                .contains("'╬'");
        assertThat(service.post(RENDER, "1,ʒ\n2,3").problem(400)).contains("'ʒ'");
    }

    @Test
    void rowsAreAsLongAsLatexCanMeasure() throws IOException {
        compiled(service.post(RENDER, "1e790,1e790\n1e790,1e790").bytes());
        assertThat(service.post(RENDER, "1e999,1e999\n1e999,1e999").problem(422))
                .contains("too long for LaTeX");
    }

    private String compiled(byte[] tex) throws IOException {
        Files.write(folder.resolve("square.tex"), tex);
        Process run = new ProcessBuilder(
                        Needs.program("pdflatex").toString(),
                        "-interaction=nonstopmode",
                        "-halt-on-error",
                        "square.tex")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(run.getInputStream().readAllBytes(), ISO_8859_1);
        assertThat(output).contains("Output written on square.pdf");
        assertThat(Files.readString(folder.resolve("square.log"), ISO_8859_1))
                .doesNotContain("Missing character", "invalid in math mode");
        return output;
    }
}
