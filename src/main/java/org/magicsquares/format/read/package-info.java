/** Bytes to grids: cells, then rows, then the one square block. */
@NullMarked
package org.magicsquares.format.read;

import org.jspecify.annotations.NullMarked;
