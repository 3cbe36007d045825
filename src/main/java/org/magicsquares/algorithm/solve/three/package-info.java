/** Squares of order 3 in different integers, which are few enough in kind to be decided exactly. */
@NullMarked
package org.magicsquares.algorithm.solve.three;

import org.jspecify.annotations.NullMarked;
