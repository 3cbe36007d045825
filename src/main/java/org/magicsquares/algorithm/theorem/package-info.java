/** What is known of the properties without building a square: which follow from others, and which cannot exist. */
@NullMarked
package org.magicsquares.algorithm.theorem;

import org.jspecify.annotations.NullMarked;
