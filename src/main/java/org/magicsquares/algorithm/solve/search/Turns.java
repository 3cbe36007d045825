package org.magicsquares.algorithm.solve.search;

/**
 * How many nodes each search gets in one round. The numbers of the prime method and of searched squares rest on these
 * turns, so for an empty grid they must not change.
 *
 * @param beamStart the beam sits out until this many nodes are spent
 */
record Turns(long swaps, long dives, long complete, long beam, long beamStart) {
    static final long SHORTEST = 4_000;

    /** Up to this many blanks the complete search is quick by itself. */
    static final int FEW_BLANKS = 25;

    /** A dense board with fewer blanks than this has few solutions, and the complete search is the likeliest to find one. */
    private static final int MANY_BLANKS = 64;

    /** The other searches find the squares that are promised sooner than this. */
    private static final long HEAD_START = 1_000_000;

    /**
     * @param cells of the whole grid
     * @param nodeCost what one of the backtracker's own nodes costs
     */
    static Turns of(Board board, int cells, int nodeCost, boolean pandiagonal) {
        int blanks = board.blanks();
        // A dive must be long enough to reach the bottom, so larger boards take longer turns.
        long turn = Math.max(SHORTEST, 4L * blanks * nodeCost);
        long swaps = turn * (1 + blanks / 50);
        // The beam is seldom needed with few clues, and seldom helps with broken diagonals.
        if (pandiagonal || 4 * blanks > 3 * cells) {
            return new Turns(swaps, turn, turn, turn / 8, blanks == cells ? HEAD_START : 0);
        }
        long complete = board.guide().length > 0 ? turn : turn * Math.max(1, (MANY_BLANKS - blanks) / 3);
        return new Turns(swaps, turn, complete, turn * Math.max(0, blanks - FEW_BLANKS) / 6, 0);
    }
}
