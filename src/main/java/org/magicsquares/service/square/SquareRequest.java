package org.magicsquares.service.square;

import com.google.common.collect.Sets;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.method.WantedSquare;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.write.Format;

/** A square as it was asked for. A null is a parameter left out. */
public record SquareRequest(
        MethodChoice choice,
        Set<Property> required,
        @Nullable Span rows,
        @Nullable Span columns,
        @Nullable Long first,
        @Nullable Long increment,
        @Nullable Long sum,
        @Nullable Long seed,
        Format format,
        boolean path,
        PageSetup page) {
    public SquareRequest {
        required = Sets.immutableEnumSet(required);
    }

    WantedSquare wanted() {
        return new WantedSquare(choice, required, first, increment, sum, seed);
    }
}
