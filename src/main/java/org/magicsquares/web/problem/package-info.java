/** Every failure as problem+json. */
@NullMarked
package org.magicsquares.web.problem;

import org.jspecify.annotations.NullMarked;
