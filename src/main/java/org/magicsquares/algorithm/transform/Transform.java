package org.magicsquares.algorithm.transform;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.square.Words;

/** Changes that keep a magic square magic, to be made in order. */
public record Transform(List<Consumer<Transformer>> changes) {
    /** By id, the changes that take no number. */
    public static final Map<String, Consumer<Transformer>> NAMED = named();

    private static Map<String, Consumer<Transformer>> named() {
        ImmutableMap.Builder<String, Consumer<Transformer>> named = ImmutableMap.builder();
        for (Symmetry symmetry : Symmetry.values()) {
            named.put(Words.id(symmetry), grid -> grid.turn(symmetry));
        }
        return named.put("standard", Transformer::standardise)
                .put("complement", Transformer::complement)
                .build();
    }
}
