package org.magicsquares.service.verify;

import com.google.common.collect.Maps;
import java.util.EnumSet;
import java.util.Map;
import org.magicsquares.algorithm.construct.NearMiss;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.PlannedResult.Outlook;
import org.springframework.stereotype.Service;

/** Makes test data for someone who is writing a checker. */
@Service
public class NearMissService {
    private static final int BYTES_PER_CELL = 6;
    private static final int NODES_PER_CELL = 4;

    private record NearMissesKey(int order, Format format) {}

    public PlannedResult<Map<NearMiss, Grid>> make(int order, Format format) {
        long cells = (long) NearMiss.values().length * order * order;
        return new PlannedResult<>(
                "near-misses-" + order,
                new NearMissesKey(order, format),
                null,
                cells * BYTES_PER_CELL,
                Outlook.SURE,
                admission -> {
                    admission.work(cells * NODES_PER_CELL);
                    return Maps.toMap(EnumSet.allOf(NearMiss.class), each -> each.grid(order));
                });
    }
}
