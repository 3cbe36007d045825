package org.magicsquares.algorithm.method;

import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.MagicianSquare;
import org.magicsquares.algorithm.construct.Moves;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Refusal;

/**
 * Which square is meant: an order, a method and any moves of the user's own.
 *
 * @param method null for {@code auto}, or for {@code uniform-step} if there are moves
 */
public record MethodChoice(
        int order,
        @Nullable Method method,
        @Nullable Position start,
        @Nullable Position step,
        @Nullable Position breakMove) {

    /** The choice at any order, or null if neither a method nor a move was given. */
    public static @Nullable IntFunction<MethodChoice> ifAny(
            @Nullable Method method, @Nullable Position start, @Nullable Position step, @Nullable Position breakMove) {
        if (Stream.of(method, start, step, breakMove).allMatch(Objects::isNull)) {
            return null;
        }
        return order -> new MethodChoice(order, method, start, step, breakMove);
    }

    public MethodChoice withOrder(int other) {
        return new MethodChoice(other, method, start, step, breakMove);
    }

    public MethodChoice withMethod(@Nullable Method other) {
        return new MethodChoice(order, other, start, step, breakMove);
    }

    /** The id of the method that is meant. */
    public String id() {
        return hasMoves()
                ? Walk.UNIFORM_STEP.id()
                : Objects.requireNonNullElse(method, Method.AUTO).id();
    }

    /** Refuses what could not be followed at any order: a method that is no construction, or moves with a method that takes none. */
    public void requireRuleToFollow() {
        if (method != null && (!method.isConstruction() || !method.id().equals(id()))) {
            construction();
        }
    }

    boolean isAuto() {
        return !hasMoves() && (method == null || method == Method.AUTO);
    }

    /** Refuses a method that has no one square to follow at each order. */
    public Construction construction() {
        if (isMagician()) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "A grid cannot be checked against the magician method, since its square changes with the total.")
                    .suggest(MessageCode.CHOOSE_ANOTHER_METHOD, Option.METHOD.to());
        }
        return resolved().construction(order);
    }

    /**
     * How a person builds the square. It refuses a method that searches.
     *
     * @param sum null for the usual total
     */
    public Procedure procedure(@Nullable Long sum) {
        Method meant = resolved();
        if (isMagician()) {
            return new Procedure(meant.id(), MagicianSquare.of(sum)::steps);
        }
        Construction construction = meant.construction(order);
        if (sum != null) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "Only the steps of the magician method take a total.")
                    .suggest(
                            MessageCode.DROP_SUM_OR_USE_MAGICIAN,
                            Option.SUM.to(),
                            Option.METHOD.to(Method.MAGICIAN.id()));
        }
        return new Procedure(construction.id(), () -> construction.steps(order));
    }

    boolean isMagician() {
        return method == Method.MAGICIAN;
    }

    /** The method that is meant, with any moves in it. It refuses one that does not serve this order or these moves. */
    Method resolved() {
        if (!hasMoves()) {
            Method named = Objects.requireNonNullElse(method, Method.AUTO);
            named.requireServes(order);
            return named;
        }
        boolean walks = Walk.UNIFORM_STEP.serves(order);
        Refusal.WayOut[] noMoves = {Option.START.to(), Option.STEP.to(), Option.BREAK.to()};
        if (method != null && !method.id().equals(Walk.UNIFORM_STEP.id())) {
            Refusal refusal = new Refusal(
                    Refusal.Kind.INVALID_PARAMETER, "The %s method takes no moves of your own.", method.id());
            throw walks
                    ? refusal.suggest(MessageCode.MOVES_NEED_THEIR_METHOD, Option.METHOD.to(Walk.UNIFORM_STEP.id()))
                    : refusal.suggest(MessageCode.DROP_MOVES, noMoves);
        }
        Catalogue.requireExists(order);
        if (!walks) {
            throw new Refusal(
                            Refusal.Kind.UNSUPPORTED_ORDER,
                            "Moves of your own build odd orders only, not order %d.",
                            order)
                    .suggest(MessageCode.DROP_MOVES, noMoves);
        }
        return Method.of(Walk.of(order, moves()));
    }

    /** The user's own moves, and the Siamese ones for any that were left out. */
    public Moves moves() {
        Moves usual = Moves.siamese(order);
        return new Moves(
                Objects.requireNonNullElse(start, usual.start()),
                Objects.requireNonNullElse(step, usual.step()),
                Objects.requireNonNullElse(breakMove, usual.breakMove()));
    }

    /** Refuses an order above the limit, and offers the largest within it that the method serves. */
    public void requireOrder(int limit, String remark) {
        if (order > limit) {
            Method meant = hasMoves() ? Method.of(Walk.UNIFORM_STEP) : Objects.requireNonNullElse(method, Method.AUTO);
            int largest = IntStream.rangeClosed(1, limit)
                    .filter(meant.description().orders()::include)
                    .max()
                    .orElse(limit);
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "The order must be from 1 to %,d%s.", limit, remark)
                    .suggest(MessageCode.ORDER_OUT_OF_RANGE, Option.ORDER.to(largest));
        }
    }

    public boolean hasMoves() {
        return start != null || step != null || breakMove != null;
    }
}
