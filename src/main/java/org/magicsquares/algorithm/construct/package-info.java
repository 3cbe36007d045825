/** One class per construction, and the catalogue of them. */
@NullMarked
package org.magicsquares.algorithm.construct;

import org.jspecify.annotations.NullMarked;
