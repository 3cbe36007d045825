package org.magicsquares.web.http;

/** How an answer writes its exact numbers. */
public enum NumberStyle {
    /** An integer or a finite decimal is a JSON number, however long, and anything else a string such as "7/3". */
    NUMBERS,
    /** Each is a string, in the grid's own notation. */
    TEXT
}
