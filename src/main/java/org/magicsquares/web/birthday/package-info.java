/** The route that makes a birthday square. */
@NullMarked
package org.magicsquares.web.birthday;

import org.jspecify.annotations.NullMarked;
