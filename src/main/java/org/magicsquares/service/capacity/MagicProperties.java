package org.magicsquares.service.capacity;

import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/** The service's limits. docs/operations.md says what each one bounds. */
@Validated
@ConfigurationProperties("magic")
public record MagicProperties(
        @DefaultValue("1000000") @Min(1) @Max(1_000_000) int maxOrder,
        @DefaultValue("100000000") @Positive long maxCells,
        @DefaultValue("100") @Min(1) @Max(300) int maxStepsOrder,
        @DefaultValue("1000") @Min(1) @Max(2_000) int maxRandomOrder,
        @DefaultValue("2100MB") DataSize maxBodySize,
        @DefaultValue("64MB") DataSize maxXlsxSize,
        @DefaultValue("1000") @Min(20) @Max(10_000) int maxDigits,
        @DefaultValue("1000") @Min(40) @Max(2_000) int maxHeldOrder,
        @DefaultValue("10000") @Min(1) @Max(40_000) int maxVerifyOrder,
        @DefaultValue("10000") @Positive int maxBatchFiles,
        @DefaultValue("100000") @Positive int maxBatchSquares,
        @DefaultValue("5000000") @Min(1) @Max(100_000_000) long maxBatchCells,
        @DefaultValue("40") @Min(1) @Max(40) int maxSolveOrder,
        @DefaultValue("300") @Min(1) @Max(999) int maxBookPuzzles,
        @DefaultValue("30") @Min(1) @Max(100) int maxBookSections,
        @DefaultValue("20000000") @Positive long searchNodes,
        @DefaultValue("20s") @DurationMin(millis = 1) Duration searchTime,
        @DefaultValue("32MB") DataSize cacheSize,
        @DefaultValue("24") @Positive int downloadSlots,
        @DefaultValue("3") @Positive int uploadSlots,
        @DefaultValue("4") @Positive int searchSlots,
        @DefaultValue("4") @Positive int quickSlots,
        @DefaultValue("48") @PositiveOrZero int slotQueue,
        @DefaultValue("3s") @DurationMin Duration slotWait,
        @DefaultValue("10s") @DurationMin Duration quickWait,
        @DefaultValue("20s") @DurationMin(millis = 100) Duration clientGrace,
        @DefaultValue("64KB") DataSize minBytesPerSecond,
        @DefaultValue List<String> allowedOrigins) {

    @AssertTrue(
            message =
                    "max-body-size, max-xlsx-size, cache-size and min-bytes-per-second must be positive, and max-xlsx-size at most 1GB")
    boolean isEverySizeInRange() {
        return Stream.of(maxBodySize, maxXlsxSize, cacheSize, minBytesPerSecond).allMatch(size -> size.toBytes() > 0)
                && maxXlsxSize.compareTo(DataSize.ofGigabytes(1)) <= 0;
    }
}
