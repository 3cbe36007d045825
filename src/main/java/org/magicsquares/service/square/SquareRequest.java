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

    /** The whole square as JSON, with every other parameter left out. */
    static SquareRequest plain(MethodChoice choice) {
        return new SquareRequest(
                choice,
                Set.of(),
                /* rows= */ null,
                /* columns= */ null,
                /* first= */ null,
                /* increment= */ null,
                /* sum= */ null,
                /* seed= */ null,
                Format.JSON,
                /* path= */ false,
                PageSetup.PLAIN);
    }

    SquareRequest withChoice(MethodChoice other) {
        return new SquareRequest(other, required, rows, columns, first, increment, sum, seed, format, path, page);
    }

    SquareRequest withoutRequired() {
        return new SquareRequest(choice, Set.of(), rows, columns, first, increment, sum, seed, format, path, page);
    }

    SquareRequest withoutFirst() {
        return new SquareRequest(choice, required, rows, columns, null, increment, sum, seed, format, path, page);
    }

    SquareRequest withSum(@Nullable Long other) {
        return new SquareRequest(choice, required, rows, columns, first, increment, other, seed, format, path, page);
    }

    SquareRequest withoutSeed() {
        return new SquareRequest(choice, required, rows, columns, first, increment, sum, null, format, path, page);
    }

    SquareRequest withFormat(Format other) {
        return new SquareRequest(choice, required, rows, columns, first, increment, sum, seed, other, path, page);
    }

    SquareRequest withoutPath() {
        return new SquareRequest(choice, required, rows, columns, first, increment, sum, seed, format, false, page);
    }

    SquareRequest withoutTitle() {
        return new SquareRequest(
                choice, required, rows, columns, first, increment, sum, seed, format, path, PageSetup.PLAIN);
    }

    WantedSquare wanted() {
        return new WantedSquare(choice, required, first, increment, sum, seed);
    }
}
