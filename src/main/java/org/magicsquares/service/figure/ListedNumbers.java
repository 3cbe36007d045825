package org.magicsquares.service.figure;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** A list of numbers as it was typed. Where a comma may lie inside a number, the count of cells tells how to read it. */
@FunctionalInterface
public interface ListedNumbers {

    List<BigFraction> forCells(int cells);
}
