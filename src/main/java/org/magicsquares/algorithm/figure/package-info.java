/** Magic figures, such as triangles and stars: their shapes, and the check of a filled one. */
@NullMarked
package org.magicsquares.algorithm.figure;

import org.jspecify.annotations.NullMarked;
