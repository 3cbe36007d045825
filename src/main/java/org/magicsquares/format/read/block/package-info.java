/** Goes through a file's rows, asks the layouts where each square starts and ends, and hands the squares over. */
@NullMarked
package org.magicsquares.format.read.block;

import org.jspecify.annotations.NullMarked;
