package org.magicsquares.service.batch;

/** Which squares get a verdict of their own. All that do not pass are failing, even if they cannot be read. */
public enum Show {
    ALL,
    FAILING,
    NONE;

    boolean includes(Mark mark) {
        return this == ALL || this == FAILING && !mark.passes();
    }
}
