/** From what is asked for to a square: the methods by name, the choice among them, and the plan that follows from it. */
@NullMarked
package org.magicsquares.algorithm.method;

import org.jspecify.annotations.NullMarked;
