package org.magicsquares.web.http;

import java.io.IOException;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.web.problem.ApiException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a short body of JSON whole. Its numbers keep every digit, and a field may not be given twice. */
public final class JsonBody {

    private static final int MOST_BYTES = 128 * 1024;

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private JsonBody() {}

    /**
     * @param thing what the body describes, such as "a book"
     * @param example a sentence that shows a good body
     */
    public static JsonNode read(Upload upload, String thing, String example) throws IOException {
        byte[] bytes = upload.body().readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "The body is larger than %,d bytes, which is the limit for %s.",
                    MOST_BYTES,
                    thing);
        }
        try {
            return JSON.readTree(bytes);
        } catch (JacksonException malformed) {
            throw ApiException.invalidParameter("The body is not JSON, or gives a field twice. %s", example);
        }
    }
}
