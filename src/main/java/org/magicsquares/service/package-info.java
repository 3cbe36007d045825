/** The use cases, with their limits, cache and slots for heavy work. */
@NullMarked
package org.magicsquares.service;

import org.jspecify.annotations.NullMarked;
