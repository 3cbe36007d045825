package org.magicsquares.format.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.source.JsonGrids;
import org.magicsquares.format.read.source.JsonSniffer;
import org.magicsquares.format.read.source.NpyHeader;
import org.magicsquares.format.read.source.NpyRows;
import org.magicsquares.format.read.source.TextSource;
import org.magicsquares.format.read.xlsx.XlsxLines;

/** Chooses the source that reads a body. The first bytes choose it; the label that a client sent does not. */
public final class Body {
    /** How much of the body is looked at to tell JSON from other text. */
    private static final int HEAD_BYTES = 32 * 1024;

    /** How a zip with no entries starts. */
    private static final String EMPTY_ZIP = "PK\5\6";

    /** Small, since a zip may hold 10,000 small files, and what reads a large one has a buffer of its own. */
    private static final int BUFFER_BYTES = 1024;

    private Body() {}

    /** A stream of which {@link #isZip} and {@link #isEmpty} can be asked. */
    public static InputStream peekable(InputStream body) {
        return new BufferedInputStream(body, BUFFER_BYTES);
    }

    /** @param charset what text is in, unless it has a byte order mark */
    static void read(InputStream body, Charset charset, ReadContext context, IOBiConsumer<LineSource, Shape> receiver)
            throws IOException {
        InputStream in = peekable(body);
        if (head(in, NpyHeader.MAGIC.length()).equals(NpyHeader.MAGIC)) {
            new NpyRows(in, context).readAll(receiver);
        } else if (isZip(in)) {
            try (XlsxLines lines = new XlsxLines(in, context)) {
                receiver.accept(lines, Shape.SHEET);
            }
        } else {
            readText(new BufferedInputStream(asUtf8(in, charset)), context, receiver);
        }
    }

    private static void readText(InputStream text, ReadContext context, IOBiConsumer<LineSource, Shape> receiver)
            throws IOException {
        String head = head(text, HEAD_BYTES);
        if (JsonSniffer.isJson(head, head.length() < HEAD_BYTES)) {
            new JsonGrids(text, context, receiver).readAll();
        } else {
            receiver.accept(new TextSource(text, context), Shape.TEXT);
        }
    }

    /** A workbook is a zip too. */
    public static boolean isZip(InputStream in) throws IOException {
        String head = head(in, EMPTY_ZIP.length());
        return head.startsWith(XlsxLines.MAGIC) || head.equals(EMPTY_ZIP);
    }

    public static boolean isEmpty(InputStream in) throws IOException {
        return head(in, 1).isEmpty();
    }

    private static InputStream asUtf8(InputStream body, Charset declared) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(body)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : declared;
        return charset.equals(UTF_8)
                ? marked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, charset))
                        .setCharset(UTF_8)
                        .get();
    }

    /** The first bytes, one to a character, left to be read again. */
    private static String head(InputStream in, int length) throws IOException {
        in.mark(length);
        byte[] head = in.readNBytes(length);
        in.reset();
        return new String(head, ISO_8859_1);
    }
}
