package org.magicsquares.web;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.tomcat.util.http.fileupload.FileItemIterator;
import org.apache.tomcat.util.http.fileupload.FileItemStream;
import org.apache.tomcat.util.http.fileupload.FileUpload;
import org.apache.tomcat.util.http.fileupload.servlet.ServletRequestContext;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.MagicProperties;
import org.magicsquares.service.Upload;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Finds the grid in a request: the body itself, or the multipart part {@code file}, streamed as it arrives. */
@Component
class Uploads {

    /** Clients label grids carelessly, so only a type that cannot be one is refused. */
    private static final Pattern NEVER_A_GRID =
            Pattern.compile("(?:image|audio|video|font)/.*|(?:application|text)/(?:pdf|xml|html|msword)\\b.*");

    private static final int OTHER_PARTS = 16;
    private static final int OTHER_PART_BYTES = 64 * 1024;

    private final MagicProperties limits;

    Uploads(MagicProperties limits) {
        this.limits = limits;
    }

    Upload of(HttpServletRequest request) throws IOException {
        String type = Objects.requireNonNullElse(request.getContentType(), "").toLowerCase(Locale.ROOT);
        String encoding = Objects.requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_ENCODING), "identity");
        if (NEVER_A_GRID.matcher(type).matches() || !encoding.equalsIgnoreCase("identity")) {
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED_MEDIA_TYPE,
                    "A grid cannot be read from %s. Send it uncompressed as JSON, CSV, text, npy or xlsx.",
                    Words.quote(encoding.equalsIgnoreCase("identity") ? type : encoding));
        }
        InputStream body = new Pace(limits).keptBy(request.getInputStream());
        return new Upload(
                type.startsWith("multipart/") ? filePart(request, body) : body, request.getContentLengthLong());
    }

    private InputStream filePart(HttpServletRequest request, InputStream body) throws IOException {
        FileItemIterator parts = new FileUpload().getItemIterator(new ServletRequestContext(request) {
            @Override
            public InputStream getInputStream() throws IOException {
                // The part is bounded exactly as it is read; this bounds what is round it.
                return BoundedInputStream.builder()
                        .setInputStream(body)
                        .setPropagateClose(false)
                        .setMaxCount(limits.maxBodySize().toBytes() + (long) OTHER_PARTS * OTHER_PART_BYTES)
                        .get();
            }
        });
        InputStream file = nextFile(parts)
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.UNREADABLE_GRID,
                        "The upload has no part named 'file'. Send the grid in one, as curl -F file=@grid.csv does."));
        return new ProxyInputStream(file) {
            private boolean ended;

            @Override
            protected void afterRead(int bytes) throws IOException {
                if (bytes < 0 && !ended) {
                    ended = true;
                    in = InputStream.nullInputStream();
                    if (nextFile(parts).isPresent()) {
                        throw new Refusal(
                                Refusal.Kind.UNREADABLE_GRID,
                                "The upload has several parts named 'file'. Send one square at a time.");
                    }
                }
            }
        };
    }

    private static Optional<InputStream> nextFile(FileItemIterator parts) throws IOException {
        for (int count = 0; count < OTHER_PARTS && parts.hasNext(); count++) {
            FileItemStream part = parts.next();
            if ("file".equals(part.getFieldName())) {
                return Optional.of(part.openStream());
            }
        }
        return Optional.empty();
    }
}
