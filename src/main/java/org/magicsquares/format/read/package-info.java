/** Bytes to grids: a source gives rows, and the layout finds the square among them. */
@NullMarked
package org.magicsquares.format.read;

import org.jspecify.annotations.NullMarked;
