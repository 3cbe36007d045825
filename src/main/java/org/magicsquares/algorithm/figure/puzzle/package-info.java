/** Makes puzzles from figures. */
@NullMarked
package org.magicsquares.algorithm.figure.puzzle;

import org.jspecify.annotations.NullMarked;
