/** Text to lines, fields and cells. */
@NullMarked
package org.magicsquares.format.read.text;

import org.jspecify.annotations.NullMarked;
