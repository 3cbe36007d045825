/** Making a square, and explaining it. */
@NullMarked
package org.magicsquares.service.square;

import org.jspecify.annotations.NullMarked;
