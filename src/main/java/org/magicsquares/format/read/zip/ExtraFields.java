package org.magicsquares.format.read.zip;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.magicsquares.algorithm.square.Refusal;

/**
 * Counts the extra fields in a zip's headers, before it is opened. A field may take 4 bytes, and opening makes objects of
 * about 100 bytes for each. So a short list of entries can still fill the heap.
 */
final class ExtraFields {

    /** The two kinds of header, as the zip format lays them out. The length of the extra fields follows that of the name. */
    private enum Header {
        LOCAL(0x04034b50, 26, 30),
        CENTRAL(0x02014b50, 28, 46);

        private final int signature;
        private final int nameLengthAt;
        private final int fixedLength;

        Header(int signature, int nameLengthAt, int fixedLength) {
            this.signature = signature;
            this.nameLengthAt = nameLengthAt;
            this.fixedLength = fixedLength;
        }
    }

    /** Real zips have a few fields in each header, which with its name takes far more than this for each. */
    private static final int HEADER_BYTES_PER_FIELD = 16;

    /** A field starts with its id and its length. */
    private static final int FIELD_START = 2 * Character.BYTES;

    private ExtraFields() {}

    /** Whatever starts with a header's signature is counted, so the count is never too low. */
    static void requireFew(byte[] packed, long mostHeaderBytes) {
        ByteBuffer bytes = ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN);
        long most = mostHeaderBytes / HEADER_BYTES_PER_FIELD;
        long count = 0;
        for (Header header : Header.values()) {
            for (int at = 0; at + header.fixedLength <= packed.length && count <= most; at++) {
                if (bytes.getInt(at) == header.signature) {
                    count += countIn(header, at, bytes);
                }
            }
        }
        if (count > most) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "The zip or xlsx file has more than %,d extra fields in its list of entries, which is the limit. Save or zip it again.",
                    most);
        }
    }

    private static int countIn(Header header, int start, ByteBuffer bytes) {
        int nameLength = bytes.getChar(start + header.nameLengthAt);
        int extraLength = bytes.getChar(start + header.nameLengthAt + Character.BYTES);
        int at = start + header.fixedLength + nameLength;
        int end = Math.min(at + extraLength, bytes.limit());
        int count = 0;
        while (at + FIELD_START <= end) {
            at += FIELD_START + bytes.getChar(at + Character.BYTES);
            count++;
        }
        return count;
    }
}
