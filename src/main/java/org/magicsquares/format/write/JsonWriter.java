package org.magicsquares.format.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The facts, then {@code square}, last so that a client can stream it. */
final class JsonWriter {

    private JsonWriter() {}

    static void write(SquareView view, OutputStream out) throws IOException {
        byte[] facts = JsonMapper.shared().writeValueAsBytes(facts(view));
        out.write(facts, 0, facts.length - "}".length());
        out.write(",\"square\":[[".getBytes(US_ASCII));
        NumberWriter.writeSeparated(view, "],[", ",[", out);
        out.write("]}".getBytes(US_ASCII));
    }

    private static ObjectNode facts(SquareView view) {
        SquareView.Facts facts = view.facts();
        ObjectNode json = JsonMapper.shared()
                .createObjectNode()
                .put("n", view.square().order())
                .put("method", facts.method())
                .put("magicConstant", facts.magicConstant());
        Words.ids(facts.properties()).forEach(json.putArray("properties")::add);
        if (facts.seed() != null) {
            json.put("seed", facts.seed());
        }
        if (view.windowed()) {
            Window window = view.window();
            json.putObject("window")
                    .put("firstRow", window.top() + 1)
                    .put("lastRow", window.bottom())
                    .put("firstColumn", window.left() + 1)
                    .put("lastColumn", window.right());
        }
        return json;
    }
}
