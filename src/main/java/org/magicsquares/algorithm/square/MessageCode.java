package org.magicsquares.algorithm.square;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Names the sentence in which a front end words a {@link Refusal}, and the ways out that the sentence speaks of. */
public enum MessageCode {
    /** The reason needs no more words. */
    REASON_ALONE,
    USE_ORDER(Option.ORDER),
    USE_METHOD(Option.METHOD),
    USE_ORDER_OR_METHOD(List.of(USE_ORDER, USE_METHOD), Option.ORDER, Option.METHOD),
    USE_METHOD_OF_ORDER(Option.METHOD),
    CHOOSE_ANOTHER_METHOD(Option.METHOD),
    NEAREST_ORDER(Option.ORDER),
    NEAREST_TOTAL(Option.SUM),
    SERVED_ORDER(Option.ORDER),
    SERVED_TOTAL(Option.SUM),
    ORDER_OUT_OF_RANGE(Option.ORDER),
    DROP_SEED(Option.SEED),
    DROP_SEED_OR_USE_RANDOM(List.of(DROP_SEED), Option.SEED, Option.METHOD),
    START_OUTSIDE_GRID(Option.START),
    CHANGE_MOVES(Option.START, Option.STEP, Option.BREAK),
    DROP_MOVES(Option.START, Option.STEP, Option.BREAK),
    MOVES_NEED_THEIR_METHOD(Option.METHOD),
    DROP_NUMBERING(Option.FIRST, Option.INCREMENT, Option.SUM),
    DROP_FIRST_AND_INCREMENT(Option.FIRST, Option.INCREMENT),
    DROP_SUM(Option.SUM),
    DROP_SUM_OR_USE_MAGICIAN(List.of(DROP_SUM, USE_METHOD), Option.SUM, Option.METHOD),
    LEAST_TOTAL_OR_AUTO(List.of(SERVED_TOTAL, USE_METHOD), Option.SUM, Option.METHOD),
    INCREMENT_IS_ZERO(Option.INCREMENT),
    FIRST_CONTRADICTS_SUM(Option.SUM, Option.FIRST),
    ANY_TOTAL_WITH_AUTO(Option.SUM, Option.METHOD),
    SMALLER_NUMBERING(Option.FIRST, Option.INCREMENT, Option.SUM),
    SMALLER_INCREMENT_OR_SUM(Option.INCREMENT, Option.SUM),
    ROWS_OUTSIDE_SQUARE(Option.ROWS),
    COLUMNS_OUTSIDE_SQUARE(Option.COLUMNS),
    USE_WINDOW(Option.ROWS, Option.COLUMNS),
    FORMAT_NEEDS_WINDOW(List.of(USE_WINDOW), Option.FORMAT, Option.ROWS, Option.COLUMNS),
    DROP_PATH(Option.PATH),
    DROP_PATH_OR_USE_SVG(List.of(DROP_PATH), Option.PATH, Option.FORMAT),
    USE_DIFFICULTY(Option.DIFFICULTY),
    USE_DIFFICULTY_OR_ORDER(Option.DIFFICULTY, Option.ORDER),
    USE_DIFFICULTY_OR_TOTAL(Option.DIFFICULTY, Option.TOTAL),
    DROP_MAX(Option.MAX),
    USE_CLUES(Option.CLUES),
    RAISE_MAX(Option.MAX),
    LOWER_COUNT(Option.COUNT),
    ASK_FOR_FEWER_PUZZLES(Option.COUNT, Option.ORDER, Option.DIFFICULTY),
    FILL_OR_SOLVE_BLANKS,
    LIST_EVERY_NUMBER(Option.NUMBERS),
    MORE_CLUES_OR_OTHER_NUMBERS(Option.NUMBERS),
    LOWER_LIMIT(Option.LIMIT),
    SEND_AS_BATCH(Option.BATCH),
    SEND_AS_BATCH_OR_CUBE(Option.BATCH),
    SEND_AS_CUBE,
    GIVE_ORDER(Option.ORDER),
    USE_PER_PAGE(Option.PER_PAGE),
    SHOW_FEWER(Option.SHOW);

    private final List<MessageCode> narrower;
    private final Set<Option> options;

    MessageCode(Option... options) {
        this(List.of(), options);
    }

    /** @param narrower the codes to fall back on, when one of the ways out turns out not to work */
    MessageCode(List<MessageCode> narrower, Option... options) {
        this.narrower = narrower;
        this.options = Set.of(options);
    }

    /** The options that its sentence speaks of. */
    public Set<Option> options() {
        return options;
    }

    /** This code or, if it speaks of other options than these, the first narrower one that does not. */
    MessageCode narrowedTo(Set<Option> left) {
        return Stream.concat(Stream.of(this), narrower.stream())
                .filter(code -> left.containsAll(code.options))
                .findFirst()
                .orElse(REASON_ALONE);
    }
}
