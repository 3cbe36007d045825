package org.magicsquares.algorithm.construct;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;

/**
 * The uniform-step methods for odd orders, which differ only in their {@link Moves}. The Siamese square:
 *
 * <pre>
 * 8 1 6
 * 3 5 7
 * 4 9 2</pre>
 */
public final class Walk extends AbstractConstruction {

    static final Walk SIAMESE = new Walk(
            new Description(
                    "siamese",
                    List.of("loubere", "de-la-loubere"),
                    "Siamese (de la Loubère)",
                    "Start in the middle of the top row and walk up and right. When the cell is taken, go one down.",
                    Orders.ODD),
            Moves::siamese);

    static final Walk MEZIRIAC = new Walk(
            new Description(
                    "meziriac",
                    List.of("bachet", "merzirac"),
                    "Bachet de Méziriac",
                    "Start one above the centre and walk up and right. When the cell is taken, go two up.",
                    Orders.ODD),
            n -> new Moves(new Position(Math.floorMod(n / 2 - 1, n), n / 2), new Position(-1, 1), new Position(-2, 0)));

    static final Walk KNIGHT = new Walk(
            new Description(
                    "knight",
                    List.of("horse"),
                    "Knight's move",
                    "Start in the middle of the top row and go two down and one right. When the cell is taken, go one down.",
                    Orders.ODD),
            n -> new Moves(new Position(0, n / 2), new Position(2, 1), new Position(1, 0)));

    public static final Walk UNIFORM_STEP = new Walk(
            new Description(
                    "uniform-step",
                    List.of(),
                    "Uniform step",
                    "A walk with your own start, step and break move. Each defaults to the Siamese one.",
                    Orders.ODD),
            Moves::siamese);

    private final IntFunction<Moves> moves;

    private Walk(Description description, IntFunction<Moves> moves) {
        super(description);
        this.moves = moves;
    }

    /** The uniform-step method with a user's moves. It refuses any order at which they give no magic square. */
    public static Construction of(int order, Moves moves) {
        Catalogue.requireServes(UNIFORM_STEP, order);
        requireMagic(order, moves);
        return new Walk(UNIFORM_STEP.description(), n -> requireMagic(n, moves));
    }

    private static Moves requireMagic(int order, Moves moves) {
        Position start = moves.start();
        if (Math.min(start.row(), start.column()) < 0 || Math.max(start.row(), start.column()) >= order) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "The start, %s, is outside the grid. Rows and columns run from 1 to %d.",
                            start.row() + 1 + "," + (start.column() + 1),
                            order)
                    .suggest(MessageCode.START_OUTSIDE_GRID, Option.START.to("1," + (order / 2 + 1)));
        }
        moves.fault(order).ifPresent(fault -> {
            throw new Refusal(
                            Refusal.Kind.FAILING_MOVES,
                            "These moves give no magic square of order %d: %s.",
                            order,
                            fault)
                    .suggest(
                            MessageCode.CHANGE_MOVES,
                            Option.START.to("1," + (order / 2 + 1)),
                            Option.STEP.to("-1,1"),
                            Option.BREAK.to("1,0"));
        });
        return moves;
    }

    @Override
    List<Property> properties(int order) {
        List<Property> properties = new ArrayList<>();
        Moves walk = moves.apply(order);
        if (walk.isAssociative(order)) {
            properties.add(Property.ASSOCIATIVE);
        }
        if (order > 1 && walk.isPandiagonal(order)) {
            properties.add(Property.PANDIAGONAL);
        }
        return properties;
    }

    @Override
    Square formula(int order) {
        return new WalkSquare(order, moves.apply(order));
    }

    @Override
    List<Step> procedure(int order) {
        return WalkSteps.of(order, moves.apply(order));
    }
}
