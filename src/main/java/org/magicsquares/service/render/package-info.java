/** Printing or converting any grid. */
@NullMarked
package org.magicsquares.service.render;

import org.jspecify.annotations.NullMarked;
