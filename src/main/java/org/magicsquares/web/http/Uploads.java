package org.magicsquares.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.fileupload2.core.FileItemInput;
import org.apache.commons.fileupload2.core.FileItemInputIterator;
import org.apache.commons.fileupload2.core.ParameterParser;
import org.apache.commons.fileupload2.jakarta.servlet6.JakartaServletFileUpload;
import org.apache.commons.fileupload2.jakarta.servlet6.JakartaServletRequestContext;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.service.upload.UploadedFiles;
import org.magicsquares.web.problem.ApiException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/** Finds the files in a request: the body itself, or the multipart parts named {@code file}, streamed as they arrive. */
final class Uploads {

    /** Clients label grids carelessly, so only a type that cannot be one is refused. */
    private static final Pattern NEVER_A_GRID =
            Pattern.compile("(?:image|audio|video|font)/.*|(?:application|text)/(?:pdf|xml|html|msword)\\b.*");

    private static final int PART_HEADER_BYTES = 8 * 1024;
    /** A form may have a field or two beside each of its files. */
    private static final int MOST_OTHER_PARTS = 20_000;

    /** Room for those fields, beside the files. */
    private static final int OTHER_PARTS_BYTES = 4 << 20;

    /** What may follow the last part. */
    private static final int EPILOGUE_BYTES = 64 * 1024;

    private final MagicProperties limits;
    private final HttpServletRequest request;
    private int otherParts;

    /** The name of the first part that holds a file and is not named "file". */
    private @Nullable String misnamedPart;

    Uploads(MagicProperties limits, HttpServletRequest request) {
        this.request = request;
        this.limits = limits;
    }

    /** For a route that takes one file. */
    Upload one() throws IOException {
        InputStream body = body();
        return isMultipart() ? onlyPart(body) : upload(body, request.getContentType());
    }

    UploadedFiles all() throws IOException {
        InputStream body = body();
        if (!isMultipart()) {
            return reader -> reader.accept(null, upload(body, request.getContentType()));
        }
        return reader -> {
            FileItemInputIterator parts = parts(body);
            Optional<FileItemInput> next = Optional.of(firstFile(parts));
            for (int number = 1; next.isPresent(); number++) {
                FileItemInput file = next.get();
                reader.accept(name(file, number), upload(file.getInputStream(), file.getContentType()));
                next = nextFile(parts);
            }
            readToEnd(body);
            if (misnamedPart != null) {
                throw ApiException.unreadableGrid("The part " + Words.quote(misnamedPart)
                        + " holds a file, which would not be marked. Name every such part 'file'.");
            }
        };
    }

    private String type() {
        return Objects.requireNonNullElse(request.getContentType(), "").toLowerCase(Locale.ROOT);
    }

    private boolean isMultipart() {
        return type().startsWith("multipart/");
    }

    private InputStream body() throws IOException {
        String type = type();
        String encoding = Objects.requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_ENCODING), "identity");
        if (NEVER_A_GRID.matcher(type).matches() || !encoding.equalsIgnoreCase("identity")) {
            throw ApiException.of(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "A grid cannot be read from %s. Send it uncompressed as JSON, CSV, text, npy or xlsx.",
                    Words.quote(encoding.equalsIgnoreCase("identity") ? type : encoding));
        }
        return new MinimumRate(limits).keptBy(request.getInputStream());
    }

    private Upload upload(InputStream in, @Nullable String contentType) {
        return Upload.of(in, charset(contentType), request.getContentLengthLong());
    }

    private static String name(FileItemInput file, int number) {
        try {
            return file.getName() == null || file.getName().isEmpty() ? "file " + number : file.getName();
        } catch (InvalidPathException noPath) {
            // The library asks whether it could be a path on this machine, but here it is only ever text.
            return noPath.getInput();
        }
    }

    private static Charset charset(@Nullable String contentType) {
        String name = new ParameterParser()
                .parse(Objects.requireNonNullElse(contentType, "").toLowerCase(Locale.ROOT), ';')
                .get("charset");
        try {
            // The file command, and so some scripts, call whatever is not text "binary".
            return name == null || name.equals("binary") ? UTF_8 : Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw ApiException.of(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "The charset %s is not known. Send UTF-8.",
                    Words.quote(String.valueOf(name)));
        }
    }

    private FileItemInputIterator parts(InputStream body) throws IOException {
        // The servlet's own multipart support would first spool the whole part to memory or disk.
        JakartaServletFileUpload<?, ?> multipart = new JakartaServletFileUpload<>();
        multipart.setMaxPartHeaderSize(PART_HEADER_BYTES);
        multipart.setHeaderCharset(UTF_8);
        return multipart.getItemIterator(new JakartaServletRequestContext(request) {
            @Override
            public InputStream getInputStream() throws IOException {
                // The files are bounded exactly as they are read; this bounds the other parts.
                return BoundedInputStream.builder()
                        .setInputStream(body)
                        .setPropagateClose(false)
                        .setMaxCount(limits.maxBodySize().toBytes() + OTHER_PARTS_BYTES)
                        .get();
            }
        });
    }

    private FileItemInput firstFile(FileItemInputIterator parts) throws IOException {
        return nextFile(parts)
                .orElseThrow(() -> ApiException.unreadableGrid(
                        "The upload has no part named 'file'. Send the grid in one, as curl -F file=@grid.csv does."));
    }

    private Upload onlyPart(InputStream body) throws IOException {
        FileItemInputIterator parts = parts(body);
        FileItemInput file = firstFile(parts);
        InputStream alone = new ProxyInputStream(file.getInputStream()) {
            private boolean ended;

            @Override
            protected void afterRead(int bytes) throws IOException {
                if (bytes < 0 && !ended) {
                    ended = true;
                    in = InputStream.nullInputStream();
                    if (nextFile(parts).isPresent()) {
                        throw ApiException.unreadableGrid(
                                "The upload has several parts named 'file'. Send one square at a time.");
                    }
                    readToEnd(body);
                }
            }
        };
        return upload(alone, file.getContentType());
    }

    /** A hang-up shows only once the whole body has been read. */
    private static void readToEnd(InputStream body) throws IOException {
        IOUtils.skip(body, EPILOGUE_BYTES);
    }

    private Optional<FileItemInput> nextFile(FileItemInputIterator parts) throws IOException {
        while (parts.hasNext()) {
            FileItemInput part = parts.next();
            if ("file".equals(part.getFieldName())) {
                return Optional.of(part);
            }
            if (misnamedPart == null && !part.isFormField()) {
                misnamedPart = part.getFieldName();
            }
            otherParts++;
            if (otherParts > MOST_OTHER_PARTS) {
                throw new Refusal(
                        Refusal.Kind.BODY_TOO_LARGE,
                        "The upload has more than %,d parts that are not named 'file', which is the limit.",
                        MOST_OTHER_PARTS);
            }
        }
        return Optional.empty();
    }
}
