package org.magicsquares.algorithm.solve.constraint;

import org.magicsquares.algorithm.square.Notation;

/** A proof that a problem has no solution.  */
public final class Contradiction extends Exception {

    private static final long serialVersionUID = 1;

    private final String template;
    private final transient Object[] arguments;

    public Contradiction(String template, Object... arguments) {
        super(template, null, false, false);
        this.template = template;
        this.arguments = arguments;
    }

    public String reason(Scale scale) {
        return scale.format(template, arguments);
    }

    public String reason(Notation notation) {
        return notation.format(template, arguments);
    }
}
