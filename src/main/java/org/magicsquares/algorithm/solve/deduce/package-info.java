/** The rules by which a person fills in blanks. Internal to the solver. */
@NullMarked
package org.magicsquares.algorithm.solve.deduce;

import org.jspecify.annotations.NullMarked;
