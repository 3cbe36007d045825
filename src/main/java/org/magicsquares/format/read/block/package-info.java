/** Finds the squares among a file's lines: where each starts and ends, and what margins it has. */
@NullMarked
package org.magicsquares.format.read.block;

import org.jspecify.annotations.NullMarked;
