/** Opens a zip that someone else made: a folder of files, or a workbook. */
@NullMarked
package org.magicsquares.format.read.zip;

import org.jspecify.annotations.NullMarked;
