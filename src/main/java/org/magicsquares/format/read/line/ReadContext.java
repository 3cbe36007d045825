package org.magicsquares.format.read.line;

/** What every stage that reads one body needs. The notes are that body's own, and the meter is the whole request's. */
public record ReadContext(Expected expected, ReadLimits limits, ReadMeter meter, Notes notes) {}
