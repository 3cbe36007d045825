/** Walks through the files of one request, and those inside its zips, and reads each on its own. */
@NullMarked
package org.magicsquares.format.read.batch;

import org.jspecify.annotations.NullMarked;
