/** Checking a grid. */
@NullMarked
package org.magicsquares.service.verify;

import org.jspecify.annotations.NullMarked;
