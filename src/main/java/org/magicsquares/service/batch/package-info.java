/** Checks many squares at once, and gives each pupil of a class one mark. */
@NullMarked
package org.magicsquares.service.batch;

import org.jspecify.annotations.NullMarked;
