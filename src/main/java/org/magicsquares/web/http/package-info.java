/** What the routes share: binding, negotiation, uploads, sending, and Tomcat's settings. */
@NullMarked
package org.magicsquares.web.http;

import org.jspecify.annotations.NullMarked;
