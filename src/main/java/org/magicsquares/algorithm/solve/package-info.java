/** Filling in blanks by deduction and search, and finding random squares. */
@NullMarked
package org.magicsquares.algorithm.solve;

import org.jspecify.annotations.NullMarked;
