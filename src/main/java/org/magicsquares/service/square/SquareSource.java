package org.magicsquares.service.square;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Moves;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult.Seed;

/** Where a square comes from: a construction's formula, or a search. */
sealed interface SquareSource {
    /** The id of the method that runs. */
    String id();

    /** Differs for any two sources that give different squares of one order. */
    String key();

    int largestOrder(MagicProperties limits);

    List<Property> guarantees();

    /** Gives the steps when asked, if a person can build the square. */
    Optional<Supplier<List<Step>>> steps();

    @Nullable
    Seed seed();

    SquareSource seeded(@Nullable Long asked);

    /** A search for a square whose lines have this much more than 1..n² gives them. */
    SquareSource withSurplus(int surplus);

    Square square(RandomSquares searches, Admission admission);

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
        public Optional<Supplier<List<Step>>> steps() {
            return Optional.of(() -> construction.steps(order));
        }

        @Override
        public @Nullable Seed seed() {
            return null;
        }

        @Override
        public SquareSource seeded(@Nullable Long asked) {
            if (asked != null) {
                throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "Only a random square has a seed.")
                        .suggest(Option.SEED.to(), Option.METHOD.to(Method.RANDOM.id()));
            }
            return this;
        }

        /** The seed is fixed, so that the square still depends only on the request. */
        @Override
        public SquareSource withSurplus(int surplus) {
            return new Searched(order, surplus, Seed.of(0L));
        }

        @Override
        public Square square(RandomSquares searches, Admission admission) {
            return construction.square(order);
        }
    }

    record Searched(int order, int surplus, Seed seed) implements SquareSource {
        public Searched {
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
        public Optional<Supplier<List<Step>>> steps() {
            return Optional.empty();
        }

        @Override
        public SquareSource seeded(@Nullable Long asked) {
            return new Searched(order, surplus, Seed.of(asked));
        }

        @Override
        public SquareSource withSurplus(int more) {
            return new Searched(order, more, seed);
        }

        @Override
        public Square square(RandomSquares searches, Admission admission) {
            return searches.get(this, admission);
        }
    }
}
