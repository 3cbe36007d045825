package org.magicsquares.service.batch;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.format.read.batch.Glob;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.upload.UploadReader;
import org.magicsquares.service.upload.UploadedFiles;
import org.springframework.stereotype.Service;

/** Checks and marks many squares, in one file or several. */
@Service
public class BatchService {

    /**
     * @param include which files are read
     * @param marksRawBody whether a body with no name is to be marked as one submission
     * @param notation how to write the verdicts; null for the way that each square was typed
     */
    public record Request(
            Assignment assignment,
            Glob include,
            Show show,
            boolean marksRawBody,
            @Nullable Notation notation) {}

    /**
     * @param files in the order of their entries
     * @param submissions null if the files have no names
     */
    public record Report(
            int count,
            int magic,
            int different,
            int differentUpToSymmetry,
            int passed,
            List<String> notes,
            List<Entry> shown,
            List<CheckedFile> files,
            @Nullable List<Submission> submissions) {}

    private final UploadReader reader;
    private final MagicProperties limits;

    BatchService(UploadReader reader, MagicProperties limits) {
        this.reader = reader;
        this.limits = limits;
    }

    public Report verify(UploadedFiles files, Request request, Admission admission) throws IOException {
        Batch batch = new Batch(request, limits.maxStepsOrder(), limits.maxDigits(), admission);
        Expected expected = new Expected(
                        Expected.Kind.BATCH, request.assignment().onlyOrder())
                .with(request.assignment().operation());
        reader.readAll(files, expected, request.include(), batch, admission);
        return batch.report();
    }
}
