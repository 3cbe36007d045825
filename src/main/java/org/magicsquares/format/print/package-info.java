/** Grids on a page: one table of text, drawn as PDF, SVG, TeX or plain text. */
@NullMarked
package org.magicsquares.format.print;

import org.jspecify.annotations.NullMarked;
