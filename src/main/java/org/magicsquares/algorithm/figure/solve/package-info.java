/** Fills in a figure's blanks: first as a child would, and then by a complete search. */
@NullMarked
package org.magicsquares.algorithm.figure.solve;

import org.jspecify.annotations.NullMarked;
