/** What the stages of reading share: lines and their cells, notes and limits. */
@NullMarked
package org.magicsquares.format.read.line;

import org.jspecify.annotations.NullMarked;
