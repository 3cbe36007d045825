/** Making a birthday square. */
@NullMarked
package org.magicsquares.service.birthday;

import org.jspecify.annotations.NullMarked;
