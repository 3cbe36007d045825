package org.magicsquares.algorithm.method;

/**
 * The largest orders that are attempted.
 *
 * @param maxOrder for a construction
 * @param maxRandomOrder for a random square
 * @param maxSolveOrder for the solver, and so for a search by properties
 */
public record OrderLimits(int maxOrder, int maxRandomOrder, int maxSolveOrder) {}
