package org.magicsquares.service;

import java.io.InputStream;

/** @param length the length that the client declared, or -1 */
public record Upload(InputStream body, long length) {}
