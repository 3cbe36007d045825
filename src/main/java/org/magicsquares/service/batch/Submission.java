package org.magicsquares.service.batch;

import java.util.List;

/**
 * What one pupil handed in, and its mark.
 *
 * @param squares the index of each of its entries
 * @param marked those of them that the summary speaks of
 */
public record Submission(
        String name, boolean passes, String summary, List<Integer> squares, List<Integer> marked, List<String> notes) {}
