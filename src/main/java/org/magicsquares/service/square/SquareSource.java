package org.magicsquares.service.square;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Moves;
import org.magicsquares.algorithm.find.PrimeSquare;
import org.magicsquares.algorithm.find.PropertySquare;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult.Seed;

/** Where a square comes from: a construction's formula, or one of three searches. */
sealed interface SquareSource {
    /** The id of the method that runs. */
    String id();

    /** Differs for any two sources that give different squares of one order. */
    String key();

    int largestOrder(MagicProperties limits);

    List<Property> guarantees();

    NumberedSquare square(CellNumbers cells, Searches searches, Admission admission);

    default @Nullable Seed seed() {
        return null;
    }

    default SquareSource seeded(@Nullable Long asked) {
        if (asked != null) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "Only a random square has a seed.")
                    .suggest(Option.SEED.to(), Option.METHOD.to(Method.RANDOM.id()));
        }
        return this;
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

    /** @param surplus what its lines have on top of the total of 1..n² */
    record Shuffled(int order, int surplus, Seed seed) implements SquareSource {
        public Shuffled {
            Catalogue.requireExists(order);
        }

        @Override
        public String id() {
            return Method.RANDOM.id();
        }

        @Override
        public String key() {
            return id() + " " + surplus + " " + seed.value();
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
        public SquareSource seeded(@Nullable Long asked) {
            return new Shuffled(order, surplus, Seed.of(asked));
        }

        @Override
        public NumberedSquare square(CellNumbers cells, Searches searches, Admission admission) {
            return NumberedSquare.of(searches.random(this, admission), cells);
        }
    }

    /** @param required what it must be besides prime */
    record Primes(int order, Set<Property> required) implements SquareSource {
        public Primes {
            Catalogue.requireExists(order);
            if (order == 1) {
                throw new Refusal(Refusal.Kind.UNSUPPORTED_ORDER, "The prime method starts at order 3.")
                        .suggest(Option.ORDER.to(3));
            }
        }

        @Override
        public String id() {
            return Method.PRIME.id();
        }

        @Override
        public String key() {
            return id() + " " + Words.ids(required);
        }

        @Override
        public int largestOrder(MagicProperties limits) {
            return PrimeSquare.LARGEST_ORDER;
        }

        @Override
        public List<Property> guarantees() {
            return List.of(Property.PRIME);
        }

        @Override
        public NumberedSquare square(CellNumbers cells, Searches searches, Admission admission) {
            return searches.solved(key(), order, admission, budget -> PrimeSquare.find(order, required, budget))
                    .map(grid -> NumberedSquare.of(grid, Progression.NATURAL))
                    .orElseThrow(() -> new Refusal(
                            Refusal.Kind.NO_KNOWN_METHOD,
                            "The search for primes used up its budget. Such a square may exist."));
        }
    }

    /**
     * A square that the solver finds for its properties.
     *
     * @param total null for the numbers 1..n²
     * @param notFound the refusal if the search ends with neither a square nor a proof
     */
    record Solved(
            int order, Set<Property> required, @Nullable Long total, Supplier<Refusal> notFound)
            implements SquareSource {
        @Override
        public String id() {
            return "search";
        }

        @Override
        public String key() {
            return id() + " " + Words.ids(required) + " " + total;
        }

        @Override
        public int largestOrder(MagicProperties limits) {
            return limits.maxSolveOrder();
        }

        @Override
        public List<Property> guarantees() {
            return List.copyOf(required);
        }

        @Override
        public NumberedSquare square(CellNumbers cells, Searches searches, Admission admission) {
            Grid grid = searches.solved(
                            key(), order, admission, budget -> PropertySquare.find(order, required, total, budget))
                    .orElseThrow(notFound);
            return NumberedSquare.of(grid, total == null ? cells.numbers() : cells.shiftFrom(total, order));
        }
    }
}
