/** Searches in machine integers: propagation, backtracking and exchanges. Internal to the solver. */
@NullMarked
package org.magicsquares.algorithm.solve.search;

import org.jspecify.annotations.NullMarked;
