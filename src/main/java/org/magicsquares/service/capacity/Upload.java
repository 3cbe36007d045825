package org.magicsquares.service.capacity;

import java.io.InputStream;

/** @param length the length that the client declared, or -1 */
public record Upload(InputStream body, long length) {}
