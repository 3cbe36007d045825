/** One class for each construction of a magic cube, and {@link org.magicsquares.algorithm.cube.Cubes}, which chooses among them. */
@NullMarked
package org.magicsquares.algorithm.cube;

import org.jspecify.annotations.NullMarked;
