package org.magicsquares.algorithm.solve.constraint;

import org.magicsquares.algorithm.square.Words;

/** A proof that a problem has no solution. The message is the reason. */
public final class Contradiction extends Exception {

    private static final long serialVersionUID = 1;

    public Contradiction(String template, Object... arguments) {
        super(Words.format(template, arguments), null, false, false);
    }
}
