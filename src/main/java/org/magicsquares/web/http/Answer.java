package org.magicsquares.web.http;

import java.io.OutputStream;
import java.util.function.Function;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.PlannedResult;

/**
 * What every handler returns: its answer, not yet computed. {@link AnswerSender} computes and sends it.
 *
 * @param <R> its form as JSON, which describes it in OpenAPI
 * @param name a file name for it, with no extension; null for none
 * @param plan what is known of it beforehand; null if it rests on the request's body
 * @param streamed whether it is sent as it is written, and not made whole first
 * @param work computes it, and gives what will write it
 */
public record Answer<R>(
        Format format,
        @Nullable String name,
        @Nullable PlannedResult<?> plan,
        boolean streamed,
        IOFunction<Admission, IOConsumer<OutputStream>> work) {

    public static <T, R> Answer<R> of(PlannedResult<T> plan, Format format, IOBiConsumer<T, OutputStream> writer) {
        // A refusal must come before the headers, so only a sure result is streamed.
        boolean streamed = plan.isSure() && !Admission.isSmall(plan.bytes());
        return new Answer<>(format, plan.name(), plan, streamed, admission -> {
            T value = plan.value().apply(admission);
            return out -> writer.accept(value, out);
        });
    }

    public static <T, R> Answer<R> json(PlannedResult<T> plan, Function<T, R> response) {
        return of(
                plan,
                Format.JSON,
                (value, out) -> Json.of(response.apply(value)).writeTo(out));
    }

    /** The answer to an upload, as JSON. */
    public static <R> Answer<R> json(IOFunction<Admission, Json<R>> work) {
        return streamed(Format.JSON, admission -> work.apply(admission)::writeTo);
    }

    /** The answer to an upload, which may be too long to hold. */
    public static <R> Answer<R> streamed(Format format, IOFunction<Admission, IOConsumer<OutputStream>> work) {
        return new Answer<>(format, null, null, true, work);
    }

    /** The answer to an upload, as a file that is whole before its first byte goes. */
    public static <R> Answer<R> file(String name, Format format, IOFunction<Admission, IOConsumer<OutputStream>> work) {
        return new Answer<>(format, name, null, false, work);
    }
}
