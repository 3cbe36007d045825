/** The routes that make and explain a square. */
@NullMarked
package org.magicsquares.web.square;

import org.jspecify.annotations.NullMarked;
