/** Holds the rows that are still to come, and says what lies between them. */
@NullMarked
package org.magicsquares.format.read.lookahead;

import org.jspecify.annotations.NullMarked;
