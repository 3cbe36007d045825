package org.magicsquares.web.http;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.transform.Transform;
import org.magicsquares.algorithm.transform.Transformer;
import org.magicsquares.format.read.BesideGrid.Typed;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.text.Numeral;
import org.magicsquares.web.problem.ApiException;

/** A list of changes to a grid, such as "rotate-90,times:1/2,add:1,000". */
record TransformText(String name, String text, int mostDigits) {
    private static final int MOST_CHANGES = 20;

    /** No change starts with a digit, so a comma before one lies inside a number. */
    private static final Pattern BETWEEN_CHANGES = Pattern.compile(",(?!\\d)");

    Typed<Transform> read(Found.Square grid) {
        String[] items = BETWEEN_CHANGES.split(text, -1);
        if (items.length > MOST_CHANGES) {
            throw ApiException.invalidValue(name, "has more than %d changes, which is the limit.", MOST_CHANGES);
        }
        List<Consumer<Transformer>> changes = new ArrayList<>();
        List<Numeral> numerals = new ArrayList<>();
        for (String item : items) {
            String[] parts = item.split(":", 2);
            String verb = Words.id(parts[0]);
            if (parts.length == 2 && (verb.equals("add") || verb.equals("times"))) {
                Numeral numeral = new NumberText(name, parts[1].strip(), mostDigits).require();
                numerals.add(numeral);
                changes.add(arithmetic(verb, numeral.settled(grid.hasDecimalCommas())));
            } else {
                changes.add(named(item));
            }
        }
        return new Typed<>(
                new Transform(changes),
                TypedNumbers.of(numerals, grid.hasDecimalCommas()).notation(),
                List.of());
    }

    private Consumer<Transformer> arithmetic(String verb, BigFraction number) {
        if (verb.equals("add")) {
            return grid -> grid.add(number);
        }
        if (number.signum() == 0) {
            throw ApiException.invalidValue(name, "has times:0, which would make every number 0. Use another factor.");
        }
        return grid -> grid.multiply(number);
    }

    private static Consumer<Transformer> named(String item) {
        try {
            return ParameterText.choice("change", item, List.copyOf(Transform.NAMED.entrySet()), Map.Entry::getKey)
                    .getValue();
        } catch (ApiException unknown) {
            throw unknown.advising(" Or give a number, as in add:-7 or times:1/2.");
        }
    }
}
