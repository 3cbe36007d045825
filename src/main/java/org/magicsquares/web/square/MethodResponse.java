package org.magicsquares.web.square;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.square.Words;

/**
 * A way to make a square.
 *
 * @param id Its name as a value of the method parameter.
 * @param aliases Other names that the parameter takes for it.
 * @param name Its name for people.
 * @param description What it does, in a sentence or two.
 * @param orders The orders that it serves, in words.
 * @param properties What it guarantees at order n or, without n, at all its orders from 4.
 * @param hasSteps Whether GET /squares/steps explains it.
 */
@Schema(name = "Method")
record MethodResponse(
        String id,
        List<String> aliases,
        String name,
        String description,
        String orders,
        List<String> properties,
        boolean hasSteps) {
    static MethodResponse of(Method method, @Nullable Integer order) {
        Construction.Description about = method.description();
        List<String> properties = Words.ids(method.guarantees(order));
        return new MethodResponse(
                about.id(),
                about.aliases(),
                about.name(),
                about.text(),
                about.orders().text(),
                properties,
                method.hasSteps());
    }
}
