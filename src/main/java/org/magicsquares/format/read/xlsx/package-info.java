/** Reads an Excel workbook as typed rows, in bounded memory and time. {@code XlsxLines} is the way in. */
@NullMarked
package org.magicsquares.format.read.xlsx;

import org.jspecify.annotations.NullMarked;
