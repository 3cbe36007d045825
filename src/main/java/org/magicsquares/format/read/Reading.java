package org.magicsquares.format.read;

import java.util.List;

/** @param notes what was skipped or assumed in reading */
public record Reading<T>(T value, List<String> notes) {}
