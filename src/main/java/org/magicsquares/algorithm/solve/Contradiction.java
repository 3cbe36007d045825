package org.magicsquares.algorithm.solve;

import org.magicsquares.algorithm.square.Words;

/** A proof that a problem has no solution. The message is the reason. */
final class Contradiction extends Exception {

    private static final long serialVersionUID = 1;

    Contradiction(String template, Object... arguments) {
        super(Words.format(template, arguments), null, false, false);
    }
}
