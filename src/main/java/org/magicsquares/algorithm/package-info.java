/** The library's way in, {@link org.magicsquares.algorithm.MagicSquares}, and what it takes and returns. */
@NullMarked
package org.magicsquares.algorithm;

import org.jspecify.annotations.NullMarked;
