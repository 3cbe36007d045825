package org.magicsquares;

import com.google.common.math.IntMath;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Step;
import tools.jackson.databind.JsonNode;

/** Grids as tests write them: "8 1 6; 3 ? 7; 4 9 2". */
public final class Grids {

    private Grids() {}

    public static Grid parse(String text) {
        String[] cells = text.strip().split("[\\s;]+");
        return Grid.of(
                IntMath.sqrt(cells.length, RoundingMode.UNNECESSARY),
                k -> cells[k].equals("?") ? null : number(cells[k]));
    }

    public static Grid of(JsonNode rows) {
        return parse(rows.valueStream()
                .flatMap(JsonNode::valueStream)
                .map(cell -> cell.isNull() ? "?" : cell.asString())
                .collect(Collectors.joining(" ")));
    }

    public static BigFraction number(String text) {
        return text.contains("/") ? BigFraction.parse(text) : Exact.of(new BigDecimal(text));
    }

    public static String text(Grid grid) {
        return grid.asLists().stream()
                .map(row -> row.stream()
                        .map(cell -> cell == null ? "?" : Exact.text(cell))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("; "));
    }

    public static Grid empty(int order) {
        return Grid.of(order, cell -> null);
    }

    /** What is on the paper after these steps. */
    public static Grid after(Grid start, List<Step> steps) {
        Map<Integer, BigFraction> written = new HashMap<>();
        steps.forEach(step ->
                step.cells().forEach(cell -> written.put(cell.position().index(start.order()), cell.value())));
        return Grid.of(start.order(), cell -> written.getOrDefault(cell, start.at(cell)));
    }
}
