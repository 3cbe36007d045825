package org.magicsquares.service;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Moves;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Refusal;

/**
 * Which square is meant: an order, a method and any moves of the user's own.
 *
 * @param method null for {@code auto}, or for {@code uniform-step} if there are moves
 */
public record Recipe(
        int order,
        @Nullable Method method,
        @Nullable Position start,
        @Nullable Position step,
        @Nullable Position breakMove) {

    boolean isAuto() {
        return !hasMoves() && (method == null || method.equals(Method.AUTO));
    }

    /** The construction, once it is known to serve this order and these moves; none for a random square. */
    Optional<Construction> construction() {
        if (hasMoves() && method != null && !method.id().equals(Walk.UNIFORM_STEP.id())) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "start, step and break belong to method=uniform-step, not to %s. Drop them, or change the method.",
                    method.id());
        }
        Catalogue.requireExists(order);
        Optional<Construction> named = hasMoves()
                ? Optional.of(Walk.UNIFORM_STEP)
                : Objects.requireNonNullElse(method, Method.AUTO).construction().apply(order);
        named.ifPresent(construction -> Catalogue.requireServes(construction, order));
        return hasMoves() ? Optional.of(Walk.of(order, moves())) : named;
    }

    /** What the user's own moves add to a cache key. */
    String movesKey() {
        return hasMoves() ? moves().toString() : "";
    }

    /** The moves, each defaulting to the Siamese one. */
    private Moves moves() {
        Moves usual = Moves.siamese(order);
        if (start != null
                && (start.row() < 0 || start.row() >= order || start.column() < 0 || start.column() >= order)) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "start=%d,%d is outside the grid. Rows and columns run from 1 to %d.",
                    start.row() + 1,
                    start.column() + 1,
                    order);
        }
        return new Moves(
                Objects.requireNonNullElse(start, usual.start()),
                Objects.requireNonNullElse(step, usual.step()),
                Objects.requireNonNullElse(breakMove, usual.breakMove()));
    }

    private boolean hasMoves() {
        return start != null || step != null || breakMove != null;
    }
}
