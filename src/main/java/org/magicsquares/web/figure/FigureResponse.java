package org.magicsquares.web.figure;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.magicsquares.algorithm.figure.Figure;

/**
 * A shape, with all that is needed to draw it.
 *
 * @param id Its name in a route.
 * @param name Its name for people.
 * @param cells Where each cell stands, starting with cell 1.
 * @param lines The cells of each straight line, numbered from 1, from one end to the other.
 * @param fewestClues The fewest clues with which a puzzle can have just one answer.
 * @param easyClues From this many clues up, some line of a puzzle always has just one blank.
 */
@Schema(name = "Figure")
record FigureResponse(
        String id, String name, List<Place> cells, List<List<Integer>> lines, int fewestClues, int easyClues) {

    /**
     * The centre of a cell. Both axes have one scale, on which the figure's longer side is 1.
     *
     * @param x From the left.
     * @param y From the top.
     */
    @Schema(name = "FigureCell")
    record Place(double x, double y) {}

    static FigureResponse of(Figure figure) {
        return new FigureResponse(
                figure.id(),
                figure.name(),
                Lists.transform(figure.cells(), cell -> new Place(cell.x(), cell.y())),
                Lists.transform(figure.lines(), line -> Lists.transform(line, cell -> cell + 1)),
                figure.fewestClues(),
                figure.easyClues());
    }
}
