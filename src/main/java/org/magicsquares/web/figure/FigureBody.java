package org.magicsquares.web.figure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.web.http.JsonBody;
import org.magicsquares.web.http.ParameterText;
import org.magicsquares.web.problem.ApiException;
import tools.jackson.databind.JsonNode;

/** The cells of a figure as a body gives them: a flat JSON array, alone or as the {@code cells} of a puzzle. */
final class FigureBody {

    private static final String EXAMPLE =
            "Send the cells as one JSON array, such as [2, 3, 5, 4, 1]. Put a fraction in quotes, and write null for a blank to solve.";

    private FigureBody() {}

    /** A cell is read as a parameter's number is, so "1/2" and "1,000" may stand in quotes. Null is a blank. */
    static List<@Nullable BigFraction> read(Upload upload, Figure figure, int mostDigits) throws IOException {
        JsonNode body = JsonBody.read(upload, "a figure", EXAMPLE);
        JsonNode listed = body.isObject() ? body.path("cells") : body;
        if (!listed.isArray() || listed.valueStream().anyMatch(JsonNode::isContainer)) {
            throw ApiException.unreadableGrid("The body holds no flat list of cells. " + EXAMPLE);
        }
        figure.requireOneForEachCell(listed.size(), "the body");
        List<@Nullable BigFraction> cells = new ArrayList<>();
        for (JsonNode cell : listed) {
            String name = "Cell " + (cells.size() + 1);
            cells.add(cell.isNull() ? null : new ParameterText(name, cell.asString(), mostDigits).exactNumber());
        }
        return cells;
    }
}
