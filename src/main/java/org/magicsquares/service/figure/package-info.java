/** Checks and solves figures, and makes sheets of them. */
@NullMarked
package org.magicsquares.service.figure;

import org.jspecify.annotations.NullMarked;
