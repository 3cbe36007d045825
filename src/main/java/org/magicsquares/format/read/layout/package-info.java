/** One class for each way in which people lay out a square. A layout only looks at rows, and never consumes them. */
@NullMarked
package org.magicsquares.format.read.layout;

import org.jspecify.annotations.NullMarked;
