/** The OpenAPI document. */
@NullMarked
package org.magicsquares.web.openapi;

import org.jspecify.annotations.NullMarked;
