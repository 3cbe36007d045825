package org.magicsquares.service.upload;

import java.io.IOException;
import org.apache.commons.io.function.IOBiConsumer;
import org.jspecify.annotations.Nullable;

/** The files of one request, which can be read only once, as they arrive. */
@FunctionalInterface
public interface UploadedFiles {
    /** Hands over each after its name, which is null for a raw body. The length of each is the whole request's. */
    void forEach(IOBiConsumer<@Nullable String, Upload> reader) throws IOException;
}
