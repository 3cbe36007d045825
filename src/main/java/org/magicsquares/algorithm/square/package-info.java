/** The types that every other package shares. Indexes count from 0; only sentences count from 1. */
@NullMarked
package org.magicsquares.algorithm.square;

import org.jspecify.annotations.NullMarked;
