/** Finds the square among titles, headings, totals and margins, in text and sheets. */
@NullMarked
package org.magicsquares.format.read.layout;

import org.jspecify.annotations.NullMarked;
