package org.magicsquares.format.read.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.line.RowBuilder;

class FastNumberParserTest {

    @Test
    void theFastPathAgreesWithTheGeneralRules() {
        Random random = new Random(3);
        int taken = 0;
        for (int trial = 0; trial < 30_000; trial++) {
            String alphabet = "0123456789".repeat(1 + trial % 4) + "- " + ",; \t".charAt(trial / 4 % 4)
                    + ",:...".charAt(trial % 5);
            String odd = random.ints(1 + random.nextInt(24), 0, alphabet.length())
                    .mapToObj(k -> alphabet.substring(k, k + 1))
                    .collect(Collectors.joining());
            // Every third line has those characters amid runs of equally long cells, which are parsed in strides.
            String run = ("1234567".substring(trial % 7) + ",; \t".charAt(trial / 4 % 4))
                    .repeat(trial % 3 == 0 ? random.nextInt(30) : 0);
            String line = run + odd + (trial % 6 == 0 ? run + "1" : "");
            Cells fast = new FastNumberParser().parse((line + "123456789").getBytes(US_ASCII), 0, line.length(), true);
            if (fast != null && fast.width() > 0) {
                taken++;
                CellReader cellReader = new CellReader(new ReadContext(
                        new Expected(Expected.Kind.SQUARE, null),
                        Bodies.LIMITS,
                        new ReadMeter(Bodies.LIMITS, false, Meter.NONE),
                        new Notes()));
                RowBuilder row = new RowBuilder(new Place("line", 1), line, 1);
                Fields.of(line.strip()).values().forEach(field -> cellReader.read(field, row));
                assertThat(fast.numbers()).as(line).isEqualTo(row.cells().numbers());
                IntStream.range(0, fast.width())
                        .forEach(k -> assertThat(fast.form(k))
                                .as(line)
                                .isEqualTo(row.cells().form(k)));
            }
        }
        assertThat(taken).isGreaterThan(3_000);
    }
}
