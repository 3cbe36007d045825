/** Internal: comparing a grid with the squares that the constructions give. */
@NullMarked
package org.magicsquares.algorithm.compare;

import org.jspecify.annotations.NullMarked;
