/** The solver's public face, the order in which it tries things, and random squares. */
@NullMarked
package org.magicsquares.algorithm.solve;

import org.jspecify.annotations.NullMarked;
