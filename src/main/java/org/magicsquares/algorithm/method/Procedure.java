package org.magicsquares.algorithm.method;

import java.util.List;
import java.util.function.Supplier;
import org.magicsquares.algorithm.square.Step;

/**
 * How a person builds a square. The steps are worked out only when they are asked for.
 *
 * @param methodId never {@code auto}
 */
public record Procedure(String methodId, Supplier<List<Step>> steps) {}
