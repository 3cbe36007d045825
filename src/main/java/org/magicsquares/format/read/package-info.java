/** Bytes to squares: a source gives lines, and the blocks among them are the squares. */
@NullMarked
package org.magicsquares.format.read;

import org.jspecify.annotations.NullMarked;
