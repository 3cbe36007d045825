package org.magicsquares;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;

/**
 * Ends the process after an {@link OutOfMemoryError}, which may have killed the thread that accepts connections and left the
 * service alive but deaf. It stands in for {@code -XX:+ExitOnOutOfMemoryError}, which only a command line can set.
 *
 * <p>The error either ends its thread, or is caught by Spring or Tomcat, which log it. So it is looked for in both places.
 */
final class OutOfMemoryExit extends TurboFilter implements Thread.UncaughtExceptionHandler {
    /** As the JVM's own option gives. */
    private static final int EXIT_STATUS = 3;
    /** A chain of causes may be a loop. */
    private static final int MOST_CAUSES = 20;

    private final Runtime runtime = Runtime.getRuntime();

    private OutOfMemoryExit() {}

    /** Affects the whole JVM. Call it once Spring has started, because starting resets the log's filters. */
    static void install() {
        OutOfMemoryExit exit = new OutOfMemoryExit();
        exit.loadWhatItNeeds();
        Thread.setDefaultUncaughtExceptionHandler(exit);
        ((LoggerContext) LoggerFactory.getILoggerFactory()).addTurboFilter(exit);
    }

    /** Even the first use of a class takes memory, and there may be none by the time that the error comes. */
    private void loadWhatItNeeds() {
        exitIfOutOfMemory(new Exception("A rehearsal"));
        // This removes nothing, but it loads the JDK's class that halts.
        runtime.removeShutdownHook(new Thread());
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        exitIfOutOfMemory(failure);
        LoggerFactory.getLogger(OutOfMemoryExit.class).error("Thread {} failed", thread.getName(), failure);
    }

    @Override
    public FilterReply decide(
            @Nullable Marker marker,
            Logger logger,
            Level level,
            @Nullable String format,
            Object @Nullable [] arguments,
            @Nullable Throwable failure) {
        exitIfOutOfMemory(failure);
        return FilterReply.NEUTRAL;
    }

    private void exitIfOutOfMemory(@Nullable Throwable failure) {
        Throwable cause = failure;
        for (int k = 0; cause != null && k < MOST_CAUSES; k++) {
            if (cause instanceof OutOfMemoryError) {
                exit(cause);
            }
            cause = cause.getCause();
        }
    }

    /** It halts, since an orderly shutdown needs memory and waits for threads that may be dead. */
    private void exit(Throwable error) {
        try {
            System.err.println("Terminating due to " + error);
            error.printStackTrace();
        } finally {
            runtime.halt(EXIT_STATUS);
        }
    }
}
