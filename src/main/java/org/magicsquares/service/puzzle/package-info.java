/** Making sheets of puzzles. */
@NullMarked
package org.magicsquares.service.puzzle;

import org.jspecify.annotations.NullMarked;
