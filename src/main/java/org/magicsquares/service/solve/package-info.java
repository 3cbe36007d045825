/** Filling in a grid's blanks. */
@NullMarked
package org.magicsquares.service.solve;

import org.jspecify.annotations.NullMarked;
