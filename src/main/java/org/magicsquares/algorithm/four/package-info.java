/** The catalogue of the 880 magic squares of order 4. */
@NullMarked
package org.magicsquares.algorithm.four;

import org.jspecify.annotations.NullMarked;
