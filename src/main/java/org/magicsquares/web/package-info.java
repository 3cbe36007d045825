/** Controllers, request and response records, problems and OpenAPI. */
@NullMarked
package org.magicsquares.web;

import org.jspecify.annotations.NullMarked;
