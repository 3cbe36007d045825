package org.magicsquares.format.read.zip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;

class ZipTest {

    private static final int MOST_HEADER_BYTES = 1 << 20;

    /** Each entry has its fields twice: before its contents, and in the directory. */
    private static byte[] zipWithFields(int entries, int fieldsEach) throws IOException {
        ByteBuffer fields = ByteBuffer.allocate(4 * fieldsEach);
        while (fields.hasRemaining()) {
            fields.putInt(0xB0B00000);
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(packed)) {
            for (int k = 0; k < entries; k++) {
                ZipEntry entry = new ZipEntry(k + ".txt");
                entry.setExtra(fields.array());
                zip.putNextEntry(entry);
            }
        }
        return packed.toByteArray();
    }

    @Test
    void aFewFieldsInEachOfManyEntriesAreFine() throws IOException {
        assertThat(new Zip(zipWithFields(5_000, 4), MOST_HEADER_BYTES, Meter.NONE).files())
                .hasSize(5_000);
    }

    @ParameterizedTest
    @CsvSource({"3, 16000", "400, 100"})
    void aShortListWithTooManyFieldsIsRefusedBeforeItIsOpened(int entries, int fieldsEach) throws IOException {
        byte[] packed = zipWithFields(entries, fieldsEach);
        assertThat(packed.length).isLessThan(MOST_HEADER_BYTES);
        assertThatThrownBy(() -> new Zip(packed, MOST_HEADER_BYTES, Meter.NONE))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("65,536 extra fields");
    }
}
