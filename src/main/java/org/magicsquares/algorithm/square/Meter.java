package org.magicsquares.algorithm.square;

/** Is told what some work costs as it goes. It may make the work wait, or stop it by throwing. */
@FunctionalInterface
public interface Meter {
    Meter NONE = nodes -> {};

    /** Reports computing, in nodes of a search. One takes about a fifth of a microsecond. */
    void work(long nodes);

    /** Reports input that has been read, or what it has grown to in memory. */
    default void input(long bytes) {}
}
