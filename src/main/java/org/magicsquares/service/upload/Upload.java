package org.magicsquares.service.upload;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;

/** @param length the length that the client declared, or -1 */
public record Upload(PushbackInputStream body, Charset charset, long length) {
    public static Upload of(InputStream body, Charset charset, long length) {
        return new Upload(new PushbackInputStream(body), charset, length);
    }

    public boolean isEmpty() throws IOException {
        int first = body.read();
        if (first >= 0) {
            body.unread(first);
        }
        return first < 0;
    }
}
