/** The checker. It knows nothing of how a square was made. */
@NullMarked
package org.magicsquares.algorithm.verify;

import org.jspecify.annotations.NullMarked;
