/** Requirements, their groups of cells, and the sums as a linear system. Internal to the solver. */
@NullMarked
package org.magicsquares.algorithm.solve.constraint;

import org.jspecify.annotations.NullMarked;
