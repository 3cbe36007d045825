/** The route that fills in blanks. */
@NullMarked
package org.magicsquares.web.solve;

import org.jspecify.annotations.NullMarked;
