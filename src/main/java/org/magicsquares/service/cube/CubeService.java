package org.magicsquares.service.cube;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.cube.Cubes;
import org.magicsquares.algorithm.square.Cube;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.verify.CubeVerdict;
import org.magicsquares.algorithm.verify.CubeVerifier;
import org.magicsquares.format.read.Layers;
import org.magicsquares.format.read.Reading;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.PlannedResult.Outlook;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.service.upload.UploadReader;
import org.springframework.stereotype.Service;

/** Makes cubes, and checks uploaded ones. */
@Service
public class CubeService {

    private record CubeKey(int order, Format format) {}

    /** @param notes what was skipped or assumed in reading */
    public record Checked(CubeVerdict verdict, List<String> notes) {}

    private final MagicProperties limits;
    private final UploadReader reader;

    CubeService(MagicProperties limits, UploadReader reader) {
        this.limits = limits;
        this.reader = reader;
    }

    public PlannedResult<Cube> make(int order, Format format) {
        requireFits(order);
        Cube cube = Cubes.ofOrder(order);
        long cells = Cube.cells(order);
        return new PlannedResult<>(
                "magic-cube-" + order,
                new CubeKey(order, format),
                null,
                format.estimatedBytes(cells, Progression.NATURAL, cells),
                Outlook.SURE,
                admission -> cube);
    }

    /** @param order the order that the cube must have; null for any */
    public Checked verify(Upload upload, @Nullable Integer order, Admission admission) throws IOException {
        Reading<Layers> reading = reader.readCube(upload, order, admission);
        Layers layers = reading.value();
        return new Checked(CubeVerifier.verify(layers.grids(), layers.notation(), admission), reading.notes());
    }

    private void requireFits(int order) {
        BigInteger cells = BigInteger.valueOf(order).pow(3);
        if (cells.compareTo(BigInteger.valueOf(limits.maxCells())) > 0) {
            throw new Refusal(
                            Refusal.Kind.TOO_MANY_CELLS,
                            "A cube of order %,d has %,d cells, and one answer holds at most %,d.",
                            order,
                            cells,
                            limits.maxCells())
                    .suggest(MessageCode.NEAREST_ORDER, Option.ORDER.to(largestOrder()));
        }
    }

    /** The largest magic cube that fits in one answer. */
    private int largestOrder() {
        int order = (int) Math.round(Math.cbrt((double) limits.maxCells()));
        if (Cube.cells(order) > limits.maxCells()) {
            order--;
        }
        return order == 2 ? 1 : order;
    }
}
