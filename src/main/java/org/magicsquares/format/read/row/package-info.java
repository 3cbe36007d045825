/** What the stages of reading share: typed rows, notes and limits. */
@NullMarked
package org.magicsquares.format.read.row;

import org.jspecify.annotations.NullMarked;
