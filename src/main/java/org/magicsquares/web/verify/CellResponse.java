package org.magicsquares.web.verify;

import io.swagger.v3.oas.annotations.media.Schema;
import org.magicsquares.algorithm.square.Position;

/**
 * A cell.
 *
 * @param row The row, from 1.
 * @param column The column, from 1.
 */
@Schema(name = "Place")
record CellResponse(int row, int column) {
    static CellResponse of(Position cell) {
        return new CellResponse(cell.row() + 1, cell.column() + 1);
    }
}
