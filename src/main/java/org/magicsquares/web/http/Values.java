package org.magicsquares.web.http;

import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Notation;

/** How an answer writes its exact numbers. */
public enum Values {
    /** An integer or a finite decimal is a JSON number, however long, and anything else a string such as "7/3". */
    NUMBERS,
    /** Each is a string, in the grid's own notation. */
    TEXT;

    /** A response, with the notation of its numbers if they are to be text. */
    public record Body(Object response, @Nullable Notation notation) {}

    /** A part of a response whose numbers have a notation of their own, as each square of a batch does. */
    public interface OwnNotation {
        Notation notation();
    }

    public static Body body(@Nullable Values asked, Object response, Notation notation) {
        return new Body(response, asked == TEXT ? notation : null);
    }
}
