/** One class per file type, each giving typed rows. */
@NullMarked
package org.magicsquares.format.read.source;

import org.jspecify.annotations.NullMarked;
