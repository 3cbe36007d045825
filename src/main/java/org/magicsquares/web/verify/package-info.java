/** The route that checks a grid. */
@NullMarked
package org.magicsquares.web.verify;

import org.jspecify.annotations.NullMarked;
