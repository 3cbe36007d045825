package org.magicsquares.algorithm.method;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Orders;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;

class MethodTest {
    /** The most-perfect construction, said to serve only some of its orders. */
    private static Method servingOnly(IntPredicate orders) {
        Construction all = Catalogue.ALL.stream()
                .filter(each -> each.id().equals("most-perfect"))
                .findFirst()
                .orElseThrow();
        return Method.of(new Construction() {
            @Override
            public Description description() {
                return new Description("some", List.of(), "Some", "", new Orders("some", orders));
            }

            @Override
            public List<Property> guarantees(int order) {
                return all.guarantees(order);
            }

            @Override
            public Square square(int order) {
                return all.square(order);
            }

            @Override
            public List<Step> steps(int order) {
                return all.steps(order);
            }
        });
    }

    @Test
    void withNoOrderAMethodGuaranteesWhatItsOwnOrdersHave() {
        assertThat(servingOnly(n -> n % 32 == 0).guarantees(null))
                .containsExactly(Property.PANDIAGONAL, Property.COMPACT, Property.MOST_PERFECT);
        assertThat(servingOnly(n -> false).guarantees(null)).isEmpty();
    }

    @Test
    void onlyTheSearchesHaveNoSteps() {
        assertThat(Method.ALL).filteredOn(method -> !method.hasSteps()).containsExactly(Method.PRIME, Method.RANDOM);
    }
}
