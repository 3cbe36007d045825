/** The limits, the slots for heavy work, and the cache. */
@NullMarked
package org.magicsquares.service.capacity;

import org.jspecify.annotations.NullMarked;
