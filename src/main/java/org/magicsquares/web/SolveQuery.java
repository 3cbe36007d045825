package org.magicsquares.web;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.service.SolveService;

/** The parameters of {@code POST /squares/solve}. */
record SolveQuery(
        @Parameter(
                description =
                        "normal (1 to n²), distinct (different integers, positive when the clues are), any (any rationals, repeats allowed), or the list to use, such as 1,3,5,7,9,11,13,15,17. Left out: any if the line sums alone fix every blank, else normal if the clues allow it, else distinct.")
        @Nullable
        String numbers,

        @Parameter(description = "The total, when it is known: an integer, a decimal or a fraction.") @Nullable
        String sum,

        @Parameter(description = "Properties to insist on, parted by commas: pandiagonal, associative, compact.")
        @Nullable
        String require,

        @Parameter(description = "How many solutions to look for, with at most 1,000,000 cells in all. Left out, 1.")
        @Min(value = 1, message = LIMIT_RANGE)
        @Max(value = 10_000, message = LIMIT_RANGE)
        @Nullable
        Integer limit) {

    private static final String LIMIT_RANGE = "must be from 1 to 10,000";
    private static final List<Property> REQUIRABLE =
            List.of(Property.PANDIAGONAL, Property.ASSOCIATIVE, Property.COMPACT);

    SolveService.Request toRequest() {
        Set<Property> required = EnumSet.noneOf(Property.class);
        if (require != null && !require.isBlank()) {
            Arrays.stream(require.split(",")).forEach(name -> required.add(Parse.choice("require", name, REQUIRABLE)));
        }
        return new SolveService.Request(numbers, sum, required, Objects.requireNonNullElse(limit, 1));
    }
}
