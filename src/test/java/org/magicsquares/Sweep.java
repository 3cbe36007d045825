package org.magicsquares;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;

/**
 * Marks a test that goes through a whole range of cases, which only {@code mvn verify -Psweep} runs. An unmarked test
 * beside it gives the same body a fixed sample of them.
 */
@Tag("sweep")
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Sweep {}
