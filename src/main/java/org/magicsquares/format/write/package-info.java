/** Squares to bytes, one class per format. */
@NullMarked
package org.magicsquares.format.write;

import org.jspecify.annotations.NullMarked;
