package org.magicsquares.web.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.magicsquares.Client;

/** A file that a pupil handed in. */
record Handed(String name, byte[] bytes) {

    Handed(String name, String text) {
        this(name, text.getBytes(UTF_8));
    }

    Handed named(String other) {
        return new Handed(other, bytes);
    }

    static byte[] zip(Handed... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Handed file : files) {
                zip.putNextEntry(new ZipEntry(file.name()));
                zip.write(file.bytes());
            }
        }
        return bytes.toByteArray();
    }

    /** As one part of a form whose boundary is "b". */
    byte[] asPart() {
        String head = "--b\r\nContent-Disposition: form-data; name=file; filename=\"" + name + "\"\r\n\r\n";
        return Bytes.concat(head.getBytes(UTF_8), bytes, "\r\n".getBytes(UTF_8));
    }

    static Client.Reply upload(Client service, String query, Handed... files) {
        return uploadParts(service, query, Stream.of(files).map(Handed::asPart).toArray(byte[][]::new));
    }

    static Client.Reply uploadParts(Client service, String query, byte[]... parts) {
        byte[] body = Bytes.concat(Bytes.concat(parts), "--b--\r\n".getBytes(UTF_8));
        return service.post("/squares/verify/batch" + query, body, "Content-Type", "multipart/form-data; boundary=b");
    }
}
