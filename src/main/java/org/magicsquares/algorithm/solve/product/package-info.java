/** Squares of products, which the solver treats as squares of sums of prime exponents. */
@NullMarked
package org.magicsquares.algorithm.solve.product;

import org.jspecify.annotations.NullMarked;
