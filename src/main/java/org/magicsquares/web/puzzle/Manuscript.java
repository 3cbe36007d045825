package org.magicsquares.web.puzzle;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import org.magicsquares.format.sheet.PrintSetup;
import org.magicsquares.format.sheet.Worksheet;
import org.magicsquares.service.puzzle.BookService;
import org.magicsquares.web.http.Json;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The zip's book.json: the JSON answer with each section's instructions, and with no answers if no key is wanted. */
record Manuscript(BookService.Book book, PrintSetup setup) {
    private static final String TOTAL = "magicConstant";
    /** The fields of a puzzle that its reader sees. Any other is taken to give its answer away. */
    private static final List<String> QUESTION = List.of("square", "bank", TOTAL);

    /** It keeps every digit of a decimal. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    void writeTo(OutputStream out) {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        Json.of(BookResponse.of(book, setup)).writeTo(answer);
        JsonNode tree = JSON.readTree(answer.toByteArray());
        for (int k = 0; k < book.sections().size(); k++) {
            Worksheet sheet = book.sections().get(k);
            ObjectNode section = (ObjectNode) tree.path("sections").path(k);
            if (!sheet.instructions().isEmpty()) {
                section.put("instructions", sheet.instructions());
            }
            if (!setup.withKey()) {
                removeAnswers(section, sheet.totalsShown());
            }
        }
        JSON.writeValue(out, tree);
    }

    /** A total that the reader must find is an answer too. */
    private static void removeAnswers(ObjectNode section, boolean totalsShown) {
        for (JsonNode each : section.path("puzzles")) {
            ObjectNode puzzle = ((ObjectNode) each).retain(QUESTION);
            if (!totalsShown) {
                puzzle.remove(TOTAL);
            }
        }
        if (!totalsShown) {
            section.putNull(TOTAL);
        }
    }
}
