package org.magicsquares.format.read.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.magicsquares.format.read.Bodies.read;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.magicsquares.Grids;

class NpyRowsTest {

    @Test
    void readsNpyByColumnsAndInEitherByteOrder() throws IOException {
        String header = "{'descr': '>f8', 'fortran_order': True, 'shape': (2, 2), }\n";
        byte[] npy = ByteBuffer.allocate(10 + header.length() + 32)
                .put(("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header).getBytes(ISO_8859_1))
                .putDouble(0.1)
                .putDouble(2)
                .putDouble(Double.NaN)
                .putDouble(-4)
                .array();
        assertThat(Grids.text(read(npy, true).grid())).isEqualTo("0.1 ?; 2 -4");
        assertThatThrownBy(() -> read(Arrays.copyOf(npy, npy.length - 1), true)).hasMessageContaining("cut short");
    }

    /** JDK 17's Double.toString gives this one as 1.9999999999999998E23. */
    @Test
    void aFloatIsItsShortestDecimalOnEveryJdk() throws IOException {
        assertThat(read(npy(">f8", 2e23), false).grid().at(0)).isEqualTo(Grids.number("2e23"));
    }

    @Test
    void namesFloat16() {
        assertThatThrownBy(() -> read(npy(">f2", 1), false)).hasMessageContaining("float16");
    }

    private static byte[] npy(String type, double value) {
        String header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (1, 1), }\n";
        return ByteBuffer.allocate(10 + header.length() + 8)
                .put(("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header).getBytes(ISO_8859_1))
                .putDouble(value)
                .array();
    }
}
