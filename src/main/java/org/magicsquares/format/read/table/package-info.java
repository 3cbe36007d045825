/** Finds the square in rows whose ends are known, by setting aside their labels, headings and totals. */
@NullMarked
package org.magicsquares.format.read.table;

import org.jspecify.annotations.NullMarked;
