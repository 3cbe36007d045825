/** The bodies and files that clients send, and reading them within the limits. */
@NullMarked
package org.magicsquares.service.upload;

import org.jspecify.annotations.NullMarked;
