package org.magicsquares.service.square;

import com.google.common.collect.Sets;
import com.google.common.primitives.Longs;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Moves;
import org.magicsquares.algorithm.find.PrimeSquare;
import org.magicsquares.algorithm.find.PropertySquare;
import org.magicsquares.algorithm.solve.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult.Seed;

/** Where a square comes from: a construction's formula, a shuffle, or a search for properties. */
sealed interface SquareSource {
    /** The id of the method that runs. */
    String id();

    /** Differs for any two sources that give different squares of one order and total. */
    String key();

    int largestOrder(MagicProperties limits);

    List<Property> guarantees();

    NumberedSquare square(CellNumbers cells, Searches searches, Admission admission);

    default @Nullable Seed seed() {
        return null;
    }

    /** @param moves the user's own, which the construction already follows */
    record Constructed(
            Construction construction, int order, @Nullable Moves moves) implements SquareSource {
        public Constructed {
            Catalogue.requireServes(construction, order);
        }

        @Override
        public String id() {
            return construction.id();
        }

        @Override
        public String key() {
            return moves == null
                    ? id()
                    : id()
                            + Stream.of(moves.start(), moves.step(), moves.breakMove())
                                    .map(move -> " " + move.row() + "," + move.column())
                                    .collect(Collectors.joining());
        }

        @Override
        public int largestOrder(MagicProperties limits) {
            return limits.maxOrder();
        }

        @Override
        public List<Property> guarantees() {
            return construction.guarantees(order);
        }

        @Override
        public NumberedSquare square(CellNumbers cells, Searches searches, Admission admission) {
            return NumberedSquare.of(construction.square(order), cells);
        }
    }

    record Shuffled(int order, Seed seed) implements SquareSource {
        public Shuffled {
            Catalogue.requireExists(order);
        }

        @Override
        public String id() {
            return Method.RANDOM.id();
        }

        @Override
        public String key() {
            return id() + " " + seed.value();
        }

        @Override
        public int largestOrder(MagicProperties limits) {
            return limits.maxRandomOrder();
        }

        @Override
        public List<Property> guarantees() {
            return List.of();
        }

        @Override
        public NumberedSquare square(CellNumbers cells, Searches searches, Admission admission) {
            return NumberedSquare.of(searches.random(this, cells.surplus(), admission), cells);
        }
    }

    /** A square that is searched for by its properties: among the primes if that is one, and else for its total. */
    record Searched(int order, Set<Property> required) implements SquareSource {
        /** A larger total is searched for at this size, and then shifted. */
        private static final long LARGEST_TOTAL = 1L << 40;

        public Searched {
            Catalogue.requireExists(order);
            if (order == 1) {
                throw new Refusal(Refusal.Kind.UNSUPPORTED_ORDER, "The prime method starts at order 3.")
                        .suggest(Option.ORDER.to(3), Option.METHOD.to(Method.AUTO.id()));
            }
        }

        boolean isPrime() {
            return required.contains(Property.PRIME);
        }

        @Override
        public String id() {
            return isPrime() ? Method.PRIME.id() : "search";
        }

        @Override
        public String key() {
            return id() + " " + Words.ids(required);
        }

        @Override
        public int largestOrder(MagicProperties limits) {
            return isPrime() ? PrimeSquare.LARGEST_ORDER : limits.maxSolveOrder();
        }

        @Override
        public List<Property> guarantees() {
            return List.copyOf(required);
        }

        @Override
        public NumberedSquare square(CellNumbers cells, Searches searches, Admission admission) {
            long asked = cells.total(order).longValueExact();
            long shift = (asked - Longs.constrainToRange(asked, -LARGEST_TOTAL, LARGEST_TOTAL)) / order;
            long total = asked - shift * order;
            Function<Budget, Optional<Grid>> search = isPrime()
                    ? budget -> PrimeSquare.find(order, Sets.difference(required, Set.of(Property.PRIME)), budget)
                    : budget -> PropertySquare.find(order, required, total, budget);
            return searches.solved(this, total, admission, search)
                    .map(grid -> NumberedSquare.of(grid, new Progression(shift + 1, 1)))
                    .orElseThrow(() -> SourceChoice.notMade(order, required, cells));
        }
    }
}
