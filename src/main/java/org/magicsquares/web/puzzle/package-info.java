/** The route that makes puzzles. */
@NullMarked
package org.magicsquares.web.puzzle;

import org.jspecify.annotations.NullMarked;
