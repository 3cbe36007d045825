/** Digging and grading puzzles. */
@NullMarked
package org.magicsquares.algorithm.puzzle;

import org.jspecify.annotations.NullMarked;
