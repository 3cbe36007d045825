/** The route that prints any grid. */
@NullMarked
package org.magicsquares.web.render;

import org.jspecify.annotations.NullMarked;
