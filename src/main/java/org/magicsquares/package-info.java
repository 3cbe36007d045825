/** The application: {@code web} calls {@code service}, which calls {@code algorithm}. */
@NullMarked
package org.magicsquares;

import org.jspecify.annotations.NullMarked;
