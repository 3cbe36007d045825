/** The routes under /figures. */
@NullMarked
package org.magicsquares.web.figure;

import org.jspecify.annotations.NullMarked;
