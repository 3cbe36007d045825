package org.magicsquares.algorithm.verify;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Words;

/** The verdict in a few sentences that can be read out to a class. */
final class Summary {

    private static final int NAMED_LINES = 6;
    private static final int NAMED_NUMBERS = 20;

    /** A longer product is left to the verdict's own field. */
    private static final int NAMED_PRODUCT_BITS = 200;

    private final Operation operation;
    private final Notation notation;

    Summary(Operation operation, Notation notation) {
        this.operation = operation;
        this.notation = notation;
    }

    String of(
            LineSums sums,
            NumberCensus census,
            @Nullable List<Verdict.Change> repair,
            @Nullable Rounding rounding,
            @Nullable List<Property> properties,
            @Nullable BigFraction product) {
        boolean onlyProductsAgree = !sums.allEqual() && productsAgree(properties, product);
        if (rounding != null && !onlyProductsAgree) {
            return of(rounding, census);
        }
        List<String> sentences = new ArrayList<>();
        boolean repairable = repair != null && !repair.isEmpty();
        if (onlyProductsAgree) {
            sentences.add(equalProducts(product, census));
            sentences.add("As a square of sums it is not magic: " + unequalSums(sums) + ".");
        } else {
            sentences.add(sums.allEqual() ? equalSums(sums, census) : "Not magic: " + unequalSums(sums) + ".");
        }
        if (repair != null && repairable) {
            sentences.add(instruction(repair));
        } else {
            sentences.addAll(repeats(census));
            sentences.addAll(missing(census, sums.order()));
        }
        if (sums.semiMagic() && !sums.allEqual()) {
            sentences.add("The rows and columns agree, so it is semi-magic.");
        }
        // Repeats give a grid properties for nothing: one of all ones has nearly every one.
        if (properties != null
                && !properties.isEmpty()
                && sums.order() > 1
                && !repairable
                && census.repeatedCount() == 0) {
            sentences.add("It is " + Words.join(Words.ids(properties), "and") + ".");
            if (product != null && isShort(product) && !onlyProductsAgree) {
                sentences.add(notation.format("Every line multiplies to %s.", product));
            }
        }
        return String.join(" ", sentences);
    }

    /** A 0 in every line, as in an unfinished grid, does not count. */
    private static boolean productsAgree(@Nullable List<Property> properties, @Nullable BigFraction product) {
        boolean isZero = product != null && product.signum() == 0;
        return properties != null && properties.contains(Property.MULTIPLICATIVE) && !isZero;
    }

    private String equalProducts(@Nullable BigFraction product, NumberCensus census) {
        String named = product != null && isShort(product) ? notation.text(product) : "the same number";
        String conclusion = census.repeatedCount() == 0 ? ", so it is a magic square of products." : ".";
        return "Every row, column and diagonal multiplies to " + named + conclusion;
    }

    private static boolean isShort(BigFraction product) {
        return product.getNumerator().bitLength() + product.getDenominator().bitLength() <= NAMED_PRODUCT_BITS;
    }

    /** For lines that differ only by rounding. No line or cell is at fault then, so none is named. */
    private String of(Rounding rounding, NumberCensus census) {
        List<String> sentences = new ArrayList<>(List.of(rounding.inWords()));
        sentences.addAll(repeats(census));
        return String.join(" ", sentences);
    }

    private List<String> repeats(NumberCensus census) {
        if (census.repeatedCount() == 0) {
            return List.of();
        }
        List<BigFraction> values =
                census.repeated().stream().map(Fault.Repeated::value).toList();
        return List.of(numbers(values, census.repeatedCount(), "appears", "appear", howOften(census)));
    }

    /** It names the run that it has assumed, unless that is the usual one or several may be meant. */
    private List<String> missing(NumberCensus census, int order) {
        Run run = census.run();
        if (run == null || census.missingCount() == 0) {
            return List.of();
        }
        String rest = run.fills(order) && run.first() != 1
                ? Words.format("missing from the run %d to %d", run.first(), run.last())
                : "missing";
        List<BigFraction> values =
                census.missing().stream().map(Fault.Missing::value).toList();
        return List.of(numbers(values, census.missingCount(), "is", "are", rest));
    }

    private String equalSums(LineSums sums, NumberCensus census) {
        String lines = notation.format("every row, column and diagonal %s %s", operation.comesTo(), sums.commonest());
        if (census.repeatedCount() > 0) {
            return "Not magic: " + lines + ", but the numbers are not all different.";
        }
        if (!census.complete()) {
            return Words.capitalised(lines) + ". The grid is too large to tell whether its numbers all differ.";
        }
        int cells = sums.order() * sums.order();
        return "Magic: " + lines
                + (census.normal() && cells > 1
                        ? ", and each number from 1 to " + cells + " appears once."
                        : ", and no number appears twice.");
    }

    private String unequalSums(LineSums sums) {
        List<Fault.WrongSum> wrong = sums.faults();
        int right = sums.all().size() - wrong.size();
        if (right == 1 && sums.required() == null) {
            return notation.format(
                    "no two lines have the same %s. Row 1 %s %s and row 2 to %s",
                    operation.result(),
                    operation.comesTo(),
                    sums.rows().get(0),
                    sums.rows().get(1));
        }
        boolean many = wrong.size() > NAMED_LINES;
        Map<BigFraction, List<String>> bySum = new LinkedHashMap<>();
        wrong.stream()
                .limit(many ? NAMED_LINES / 2 : NAMED_LINES)
                .forEach(fault -> bySum.computeIfAbsent(fault.sum(), sum -> new ArrayList<>())
                        .add(fault.line().inWords()));
        List<String> clauses = new ArrayList<>();
        bySum.forEach((sum, names) -> clauses.add(notation.format(
                "%s %s %s",
                Words.join(names, "and"), names.size() == 1 ? operation.comesTo() : operation.comeTo(), sum)));
        String examples = String.join(", ", clauses);
        if (right < 2 || !sums.expected().equals(sums.commonest())) {
            String count = right == 0 ? "none does" : Words.format("%,d do not", wrong.size());
            return notation.format(
                    "with these numbers every line must add to %s, but %s",
                    sums.expected(), many ? count + ". For example, " + examples : examples);
        }
        return many
                ? notation.format(
                        "%,d lines %s %s, but %,d do not. For example, %s",
                        right, operation.comeTo(), sums.commonest(), wrong.size(), examples)
                : notation.format("%s, the other lines to %s", examples, sums.commonest());
    }

    private String instruction(List<Verdict.Change> repair) {
        Verdict.Change first = repair.get(0);
        if (repair.size() == 1) {
            return notation.format(
                    "Change the %s in %s to %s.",
                    first.found(), first.position().inWords(), first.expected());
        }
        return notation.format(
                "Exchange the %s in %s with the %s in %s.",
                first.found(),
                first.position().inWords(),
                first.expected(),
                repair.get(1).position().inWords());
    }

    private static String howOften(NumberCensus census) {
        boolean allPairs = census.repeatedCount() == census.repeated().size()
                && census.repeated().stream().allMatch(repeat -> repeat.cells() != null && repeat.times() == 2);
        return allPairs ? "twice" : "more than once";
    }

    private String numbers(List<BigFraction> values, long count, String singular, String plural, String rest) {
        List<Object> named = new ArrayList<>(
                values.stream().limit(NAMED_NUMBERS).map(notation::text).toList());
        if (count > named.size()) {
            named.add(Words.count(count - named.size(), "other"));
        }
        return notation.format(
                "The %s %s %s %s.",
                count == 1 ? "number" : "numbers", Words.join(named, "and"), count == 1 ? singular : plural, rest);
    }
}
