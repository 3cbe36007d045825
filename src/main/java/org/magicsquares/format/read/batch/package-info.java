/** Cutting the rows of a file of many squares into blocks, one for each square. */
@NullMarked
package org.magicsquares.format.read.batch;

import org.jspecify.annotations.NullMarked;
