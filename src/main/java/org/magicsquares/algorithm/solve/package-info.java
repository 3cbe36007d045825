/** The solver's way in, and the order in which it tries things. */
@NullMarked
package org.magicsquares.algorithm.solve;

import org.jspecify.annotations.NullMarked;
