/** The routes that make and check a cube. */
@NullMarked
package org.magicsquares.web.cube;

import org.jspecify.annotations.NullMarked;
