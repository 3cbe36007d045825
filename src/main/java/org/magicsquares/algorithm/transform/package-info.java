/** Changes that keep a magic square magic: turns, shifts, scalings and the complement. */
@NullMarked
package org.magicsquares.algorithm.transform;

import org.jspecify.annotations.NullMarked;
