package org.magicsquares.service.capacity;

import java.io.InputStream;
import java.nio.charset.Charset;

/** @param length the length that the client declared, or -1 */
public record Upload(InputStream body, Charset charset, long length) {}
