/** Particular squares that have no formula, and are found by search. */
@NullMarked
package org.magicsquares.algorithm.find;

import org.jspecify.annotations.NullMarked;
