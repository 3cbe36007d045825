/** Lays out worksheets and books: many puzzles to a page, and their answer key. */
@NullMarked
package org.magicsquares.format.sheet;

import org.jspecify.annotations.NullMarked;
