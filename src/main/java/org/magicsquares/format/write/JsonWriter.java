package org.magicsquares.format.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import org.magicsquares.algorithm.square.Cube;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.write.NumberWriter.Endings;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The facts, then {@code square} or {@code cube}, last so that a client can stream it. */
final class JsonWriter {

    private static final Endings ENDINGS_OF_SQUARE = new Endings("],[", "", "]]}");
    private static final Endings ENDINGS_OF_CUBE = new Endings("],[", "]],[[", "]]]}");

    private JsonWriter() {}

    static void write(SquareView view, OutputStream out) throws IOException {
        writeAllButLastBrace(facts(view), out);
        out.write(",\"square\":[[".getBytes(US_ASCII));
        NumberWriter.writeSeparated(view, ENDINGS_OF_SQUARE, out);
    }

    static void write(CubeView view, OutputStream out) throws IOException {
        int n = view.cube().order();
        writeAllButLastBrace(
                JsonMapper.shared().createObjectNode().put("n", n).put("magicConstant", Cube.magicConstant(n)), out);
        out.write(",\"cube\":[[[".getBytes(US_ASCII));
        NumberWriter.writeSeparated(view, ENDINGS_OF_CUBE, out);
    }

    private static void writeAllButLastBrace(ObjectNode facts, OutputStream out) throws IOException {
        byte[] bytes = JsonMapper.shared().writeValueAsBytes(facts);
        out.write(bytes, 0, bytes.length - "}".length());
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
