package org.magicsquares.algorithm.square;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** One thing that a person does on paper: the rule, a sentence, and the cells written. */
public record Step(String rule, String text, List<Cell> cells) {

    public record Cell(Position position, BigFraction value) {}
}
