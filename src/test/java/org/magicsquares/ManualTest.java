package org.magicsquares;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every {@code $ curl} in the README and the docs. In an answer as it is printed there, … stands for any text. */
class ManualTest {

    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^\\$ (curl [^\n]*)\n(.*?)(?=^\\$ |^```)");

    /** The file and the anchor of a link such as "[text](api.md#steps)". */
    private static final Pattern LINK = Pattern.compile("]\\(([\\w./-]*)(?:#([\\w-]+))?\\)");

    /** An example that lists thousands of squares takes longer than all the others together. */
    private static final Predicate<String> IS_LONG = command -> command.contains("limit=10000");

    static List<Arguments> shortExamples() throws IOException {
        return examples(IS_LONG.negate());
    }

    static List<Arguments> longExamples() throws IOException {
        return examples(IS_LONG);
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")), docs)
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static List<Arguments> examples(Predicate<String> command) throws IOException {
        return pages().stream()
                .flatMap(
                        page -> EXAMPLE.matcher(contentOf(page.toFile(), UTF_8)).results())
                .filter(example -> command.test(example.group(1)))
                .map(example -> Arguments.of(example.group(1), example.group(2)))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) {
        LINK.matcher(contentOf(page.toFile(), UTF_8)).results().forEach(link -> {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as(link.group()).contains(link.group(2));
            }
        });
    }

    /** As GitHub makes them from the headings. */
    private static List<String> anchors(Path page) {
        return contentOf(page.toFile(), UTF_8)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("longExamples")
    @Sweep
    void aLongSearchAnswersAsPrinted(String command, String printed, @TempDir Path folder) throws Exception {
        answersAsPrinted(command, printed, folder);
    }

    @ParameterizedTest
    @MethodSource("shortExamples")
    void answersAsPrinted(String command, String printed, @TempDir Path folder) throws Exception {
        Needs.program("curl");
        // A busy machine must not end a long search by the clock.
        Client service = IS_LONG.test(command) ? Application.with("--magic.search-time=1h") : Application.with();
        String local = command.replace("localhost:8080", service.url(""));
        Process curl = new ProcessBuilder(Needs.program("sh").toString(), "-c", local + " -s")
                .directory(folder.toFile())
                .start();
        String answer = new String(curl.getInputStream().readAllBytes(), UTF_8);
        assertThat(curl.waitFor()).isZero();
        assertThat(answer.stripTrailing())
                .matches(Stream.of(printed.stripTrailing().split("…", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".*", "(?s)", "")));
    }
}
