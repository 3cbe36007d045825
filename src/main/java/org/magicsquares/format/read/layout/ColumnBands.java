package org.magicsquares.format.read.layout;

import java.util.ArrayList;
import java.util.List;
import org.magicsquares.format.read.row.Row;

/** MATLAB, Octave and R print a wide matrix in bands of columns, each under a heading. */
final class ColumnBands {
    private ColumnBands() {}

    /** The rows with any such bands joined side by side, or else the same list. */
    static List<Row> join(List<Row> all) {
        List<List<Row>> bands = new ArrayList<>();
        List<Row> rest = new ArrayList<>();
        int at = 0;
        for (Row row : all) {
            if (row.role() == Row.Role.BAND_HEADING) {
                at = rest.size();
                bands.add(new ArrayList<>());
            } else {
                (row.isCells() && !bands.isEmpty() && rest.size() == at ? bands.get(bands.size() - 1) : rest).add(row);
            }
        }
        if (bands.size() < 2
                || bands.stream().anyMatch(band -> band.size() != bands.get(0).size())) {
            return all;
        }
        for (int k = 0; k < bands.get(0).size(); k++) {
            Row.Builder joined = bands.get(0).get(k).emptyCopy(bands.get(0).size());
            for (List<Row> band : bands) {
                joined.addFrom(band.get(k), 0, band.get(k).width());
            }
            rest.add(at + k, joined.build());
        }
        return rest;
    }
}
