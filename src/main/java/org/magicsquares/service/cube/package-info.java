/** Makes and checks magic cubes. */
@NullMarked
package org.magicsquares.service.cube;

import org.jspecify.annotations.NullMarked;
