package org.magicsquares.format.read.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.line.Expected;

/** Seeded files of the kinds that people send. Each method makes one kind. */
final class Corpus {

    enum Kind {
        BARE,
        TOTALS,
        HEADINGS,
        LEAD_IN,
        DRAWN_PUZZLE,
        WORD_IN_A_WORKBOOK,
        R_MATRIX,
        COMMAND,
        VERDICTS,
        ABREAST,
        RUN_TOGETHER,
        CODE_PAGE
    }

    private static final Expected BATCH = new Expected(Expected.Kind.BATCH, null);
    private static final Expected PUZZLE = new Expected(Expected.Kind.PUZZLE, null);

    private final Random random;

    private Corpus(int seed) {
        this.random = new Random(new Dice(seed).nextLong());
    }

    static Sample sample(Kind kind, int seed) throws IOException {
        Corpus corpus = new Corpus(seed);
        return switch (kind) {
            case BARE -> corpus.bare();
            case TOTALS -> corpus.withTotals();
            case HEADINGS -> corpus.withHeadings();
            case LEAD_IN -> corpus.afterALeadIn();
            case DRAWN_PUZZLE -> corpus.drawnPuzzle();
            case WORD_IN_A_WORKBOOK -> corpus.wordInAWorkbook();
            case R_MATRIX -> corpus.matrixInR();
            case COMMAND -> corpus.underACommand();
            case VERDICTS -> corpus.withVerdicts();
            case ABREAST -> corpus.abreast();
            case RUN_TOGETHER -> corpus.runTogether();
            case CODE_PAGE -> corpus.inACodePage();
        };
    }

    private Sample bare() {
        List<List<Integer>> grid = anyGrid(order(10));
        return one(pick("", "My square\n") + lines(grid, separator()), grid);
    }

    private Sample withTotals() {
        List<List<Integer>> grid = anyGrid(order(10));
        List<List<Integer>> table = new ArrayList<>(grid);
        int sides = random.nextInt(4);
        if (sides != 0) {
            table.replaceAll(row -> plus(row, List.of(sum(row))));
        }
        if (sides != 1) {
            List<Integer> columnTotals = Lists.transform(columns(grid), Corpus::sum);
            table.add(sides == 3 ? plus(columnTotals, List.of(sum(columnTotals))) : columnTotals);
        }
        return one(lines(table, separator()), grid);
    }

    private Sample withHeadings() {
        List<List<Integer>> grid = anyGrid(order(10));
        int first = random.nextInt(2);
        List<Integer> headings =
                IntStream.range(first, first + grid.size()).boxed().toList();
        List<List<Integer>> headed = IntStream.range(0, grid.size())
                .mapToObj(k -> plus(List.of(headings.get(k)), grid.get(k)))
                .toList();
        String top = lines(List.of(headings), ",");
        return one(pick(top + lines(grid, ","), lines(headed, ","), "," + top + lines(headed, ",")), grid);
    }

    /** Something stands before the first row, on its line. */
    private Sample afterALeadIn() {
        List<List<Integer>> grid = anyGrid(order(9));
        String leadIn = pick(
                "Enter n: ",
                "How many rows do you want?",
                "Size? ",
                "Enter an odd number, such as 5: ",
                "Enter a number between 3 and 15 > ",
                "Order (3, 5 or 7)?",
                "Enter the size",
                "Type a number ",
                "Name: Size:",
                "b) ",
                "(c)  ",
                "(iv) ",
                "(2) ",
                "3. ",
                "\033[H\033[2J",
                "\033[H\033[2J\033[3JEnter n: ",
                "\033c");
        return one(leadIn + lines(grid, pick(" ", "\t", "  ", ", ")), grid);
    }

    private Sample drawnPuzzle() {
        List<List<String>> puzzle = puzzle(order(5));
        int n = puzzle.size();
        String rule = "|" + "----|".repeat(n);
        String between = pick("\n", "\n" + rule + "\n");
        String box = puzzle.stream()
                .map(row -> row.stream().map(" %2s |"::formatted).collect(joining("", "|", "")))
                .collect(joining(between));
        String top = pick("", " " + "_".repeat(5 * n - 1) + "\n");
        String label = pick("", "b) ", "Q1 ", "(a) ", "2. ");
        String bottom = pick("", "\n|" + "____|".repeat(n), "\n" + rule);
        return new Sample(top + label + box + bottom, PUZZLE, List.of(text(puzzle)));
    }

    /**
     * A word stands where a cell should, so no grid at all may be read. Unless the sheet is ruled, the word's row has two
     * clues and its column has one. Otherwise the word would be just like a title, or a name beside a smaller puzzle.
     */
    private Sample wordInAWorkbook() throws IOException {
        List<List<String>> puzzle = puzzle(order(5));
        int n = puzzle.size();
        String word = pick("n/a", "blank", "tbc");
        int rowOfWord = pick(0, 0, 1, n - 1);
        boolean rowHasClues = Collections.frequency(puzzle.get(rowOfWord).subList(1, n), "") <= n - 3;
        boolean columnHasClue = IntStream.range(0, n)
                .anyMatch(row -> row != rowOfWord && !puzzle.get(row).get(0).isEmpty());
        boolean ruled = !rowHasClues || !columnHasClue || random.nextBoolean();
        byte[] xlsx = Bodies.workbook(sheet -> {
            for (int k = 0; k < n * n; k++) {
                String cell = puzzle.get(k / n).get(k % n);
                if (k == rowOfWord * n) {
                    sheet.value(k / n, 0, word);
                } else if (!cell.isEmpty()) {
                    sheet.value(k / n, k % n, Integer.valueOf(cell));
                }
            }
            if (ruled) {
                sheet.range(0, 0, n - 1, n - 1).style().borderStyle("thin").set();
            }
        });
        return new Sample(xlsx, PUZZLE, List.of(), List.of());
    }

    private Sample matrixInR() {
        List<List<Integer>> grid = anyGrid(order(6));
        boolean byRow = random.nextBoolean();
        String cells = lines(byRow ? grid : columns(grid), ", ").strip().replace("\n", pick(", ", ",\n  "));
        List<String> arguments = new ArrayList<>(List.of("nrow = " + grid.size()));
        if (byRow || random.nextBoolean()) {
            arguments.add(byRow ? pick("byrow = TRUE", "byrow=T") : "byrow = FALSE");
        }
        Collections.shuffle(arguments, random);
        arguments.add(pick(0, 0, 0, arguments.size()), pick("c(", "data = c(") + cells + ")");
        String call = arguments.stream().collect(joining(pick(", ", ",\n  "), pick("", "\n  "), pick("", "\n")));
        return one("m <- matrix(" + call + ")\n", grid);
    }

    /** The command has as many arguments as the square has columns. */
    private Sample underACommand() {
        List<List<Integer>> grid = anyGrid(order(5));
        String command = pick("$ mksquare ", "ann@lab:~$ ./magic ", "python magic.py ", "java Magic ")
                + lines(List.of(PupilGrid.SHUFFLED.rows(grid.size(), random).get(0)), " ");
        String rows = lines(grid, pick(" ", " | ")).strip().replace("\n", pick("\n", "\n\n", "\n------------\n"));
        return one(command + rows, grid);
    }

    private Sample withVerdicts() {
        List<List<List<Integer>>> grids =
                Stream.generate(() -> anyGrid(order(5))).limit(3).toList();
        List<String> verdicts = pick(
                List.of("good", "no good"),
                List.of("This is a magic square.", "This is not a magic square."),
                List.of("Magic: True", "Magic: False"),
                List.of("Magisch", "Nicht magisch"));
        String form = pick("%s%s\n\n", "%s%s\n", "%s\n%s\n\n", "%s%s\n-----\n");
        String body = grids.stream()
                .map(grid -> form.formatted(lines(grid, " "), verdicts.get(random.nextInt(2))))
                .collect(joining());
        return new Sample(body.getBytes(UTF_8), BATCH, Lists.transform(grids, Corpus::text), verdicts);
    }

    /** Two squares side by side, or four in two rows of two with their order given. */
    private Sample abreast() {
        int n = order(5);
        int bands = pick(1, 2);
        List<List<List<Integer>>> grids =
                Stream.generate(() -> anyGrid(n)).limit(2L * bands).toList();
        String form = bands == 1 ? pick("%s    %s\n", "[%s]    [%s]\n", "[%s] [%s]\n") : pick("%s    %s\n", "%s %s\n");
        IntFunction<String> band = b -> IntStream.range(0, n)
                .mapToObj(row -> form.formatted(
                        line(grids.get(2 * b).get(row), " "),
                        line(grids.get(2 * b + 1).get(row), " ")))
                .collect(joining());
        String body = IntStream.range(0, bands).mapToObj(band).collect(joining(pick("", "\n")));
        return new Sample(
                body, new Expected(Expected.Kind.BATCH, bands == 1 ? null : n), Lists.transform(grids, Corpus::text));
    }

    /** A program forgot the space between its cells. No grid at all may be read from it. */
    private Sample runTogether() {
        return new Sample(pick("", "Result\n") + lines(anyGrid(pick(3, 4, 4, 5, 9)), ""), anyRoute(), List.of());
    }

    private Sample inACodePage() {
        List<List<Integer>> grid = anyGrid(order(5));
        List<String> words = pick(
                List.of("windows-1252", "Carré du problème;;\r\n"),
                List.of("windows-1252", "Größe des Quadrats: "),
                List.of("windows-1252", "Übung 3 – Lösung\r\n"),
                List.of("windows-1251", "Магический квадрат\r\n"),
                List.of("windows-1251", "Введите размер: "),
                List.of("GBK", "幻方\r\n"));
        byte[] body = (words.get(1) + lines(grid, pick(";", " "))).getBytes(Charset.forName(words.get(0)));
        return new Sample(body, anyRoute(), List.of(text(grid)), List.of());
    }

    private Sample one(String body, List<List<Integer>> grid) {
        return new Sample(body, anyRoute(), List.of(text(grid)));
    }

    private Expected anyRoute() {
        return new Expected(pick(Expected.Kind.values()), null);
    }

    private int order(int largest) {
        return 3 + random.nextInt(largest - 2);
    }

    private String separator() {
        return pick(" ", ",", "\t", ";", " | ");
    }

    private List<List<Integer>> anyGrid(int n) {
        return pick(PupilGrid.values()).rows(n, random);
    }

    /** A magic square with about half of its cells empty, and a clue in its last cell. */
    private List<List<String>> puzzle(int n) {
        List<List<Integer>> square = PupilGrid.MAGIC.rows(n, random);
        List<String> cells = IntStream.range(0, n * n)
                .mapToObj(k -> k == n * n - 1 || random.nextBoolean()
                        ? square.get(k / n).get(k % n).toString()
                        : "")
                .toList();
        return Lists.partition(cells, n);
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static List<List<Integer>> columns(List<List<Integer>> grid) {
        return IntStream.range(0, grid.size())
                .mapToObj(column -> Lists.transform(grid, row -> row.get(column)))
                .toList();
    }

    private static List<Integer> plus(List<Integer> first, List<Integer> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static int sum(List<Integer> numbers) {
        return numbers.stream().mapToInt(Integer::intValue).sum();
    }

    private static String line(List<?> cells, String separator) {
        return cells.stream().map(String::valueOf).collect(joining(separator));
    }

    private static String lines(List<List<Integer>> rows, String separator) {
        return rows.stream().map(row -> line(row, separator) + "\n").collect(joining());
    }

    private static String text(List<? extends List<?>> grid) {
        return grid.stream()
                .map(row -> line(Lists.transform(row, cell -> cell.equals("") ? "?" : cell), " "))
                .collect(joining("; "));
    }
}
