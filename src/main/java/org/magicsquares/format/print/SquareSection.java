package org.magicsquares.format.print;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Words;

/** Words a {@link Worksheet} of squares for the page layout. */
final class SquareSection {

    private SquareSection() {}

    static Section of(Worksheet sheet) {
        List<Section.Caption> captions =
                sheet.puzzles().stream().map(puzzle -> caption(sheet, puzzle)).toList();
        return new Section(
                sheet.title(),
                sheet.instructions(),
                sheet.rule(),
                sheet.seed(),
                labels(sheet),
                captions,
                new SquareDiagram(sheet));
    }

    /** A grid to check has no grade. */
    private static Section.Labels labels(Worksheet sheet) {
        String grade = sheet.isChecking() ? "" : ", " + sheet.difficulty();
        String results = sheet.operation() == Operation.SUM ? "sums" : "products";
        String shading =
                sheet.isChecking() ? "The shaded " + results + " are those that fail." : AnswerKey.CLUES_ARE_SHADED;
        return new Section.Labels(
                sheet.order() + "×" + sheet.order() + grade,
                "order " + sheet.order(),
                "Order " + sheet.order() + grade + ". " + shading,
                Words.capitalised(sheet.operation().result()),
                sheet.hasExpressionsForAnswers() ? "Missing expressions" : Bank.MISSING_NUMBERS);
    }

    private static Section.Caption caption(Worksheet sheet, Exercise puzzle) {
        List<String> bank = sheet.bank() ? sheet.missing(puzzle) : List.of();
        return new Section.Caption(
                prompt(sheet, puzzle), sheet.total(puzzle), sheet.totalsShown(), bank, answer(sheet, puzzle));
    }

    private static String prompt(Worksheet sheet, Exercise puzzle) {
        if (sheet.isChecking()) {
            return ".  yes / no";
        }
        return sheet.letters(puzzle).keySet().stream()
                .map(letter -> ".  " + letter + " = ___")
                .collect(Collectors.joining());
    }

    private static String answer(Worksheet sheet, Exercise puzzle) {
        List<String> facts = new ArrayList<>();
        sheet.letters(puzzle).forEach((letter, value) -> facts.add(letter + " = " + value));
        if (Boolean.FALSE.equals(puzzle.magic())) {
            facts.add("not magic");
        } else {
            facts.add((sheet.isChecking() ? "magic, " : "") + sheet.operation().result() + " " + sheet.total(puzzle));
        }
        return String.join(", ", facts);
    }
}
