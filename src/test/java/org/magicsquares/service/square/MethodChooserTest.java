package org.magicsquares.service.square;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.theorem.Theorem;
import org.magicsquares.algorithm.verify.Verifier;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.write.Format;
import org.magicsquares.format.write.SquareView;

/** Every property and every pair of them ends in a square, a proof or no known method. */
class MethodChooserTest {
    private static final Set<Set<Property>> ONES_AND_PAIRS = Sets.union(
            Sets.combinations(EnumSet.allOf(Property.class), 1), Sets.combinations(EnumSet.allOf(Property.class), 2));

    /** Enough for the primes. Many pairs that end with no square would spend the whole of a larger budget. */
    private static final long SEARCH_NODES = 1_000_000;

    @AutoClose
    private final Services services =
            new Services(Map.of("magic.search-nodes", SEARCH_NODES, "magic.max-solve-order", 9));

    /** Small orders, which have the exceptions, with every remainder by 4. */
    @Test
    void atSomeSmallOrders() {
        endAsTheLiteratureSays(IntStream.of(3, 4, 5, 8, 10));
    }

    @Test
    @Sweep
    void atEveryOrderToSixtyFour() {
        endAsTheLiteratureSays(IntStream.rangeClosed(3, 64));
    }

    /** So evenly spaced numbers need no search. */
    @Test
    void toOrderFiveEveryCombinationOfSumsIsMadeOrRuledOut() {
        Set<Property> sums = Sets.filter(EnumSet.allOf(Property.class), Requirement::existsFor);
        for (int n : new int[] {1, 3, 4, 5}) {
            for (Set<Property> wanted : Sets.powerSet(sums)) {
                if (Theorem.against(wanted, n, Theorem.Scope.EVENLY_SPACED).isEmpty()) {
                    confirm(make(n, wanted), wanted);
                }
            }
        }
    }

    /** The direct search finds none, even with the default budget. */
    @Test
    void aShortcutGivesWhatTheDirectSearchCannot() {
        Set<Property> wanted = Set.of(Property.PANDIAGONAL);
        SquareView made = make(6, wanted, 120L);
        confirm(made, wanted);
        assertThat(made.facts().magicConstant()).isEqualTo(120);
    }

    private void endAsTheLiteratureSays(IntStream orders) {
        assertThat(orders.boxed()
                        .flatMap(n -> ONES_AND_PAIRS.stream().map(wanted -> ending(n, wanted)))
                        .distinct())
                .containsExactlyInAnyOrder("square", "no-such-square", "no-known-method");
    }

    private String ending(int n, Set<Property> wanted) {
        String ending = "square";
        try {
            confirm(make(n, wanted), wanted);
        } catch (Refusal refusal) {
            ending = Words.id(refusal.kind());
        }
        assertThat(ending.equals("no-such-square"))
                .as("%s at order %d: %s", wanted, n, ending)
                .isEqualTo(isRuledOut(Set.copyOf(Words.ids(wanted)), n));
        return ending;
    }

    private SquareView make(int n, Set<Property> wanted) {
        return make(n, wanted, null);
    }

    private SquareView make(int n, Set<Property> wanted, Long sum) {
        MethodChoice auto = new MethodChoice(n, null, null, null, null);
        SquareRequest request =
                new SquareRequest(auto, wanted, null, null, null, null, sum, null, Format.JSON, false, PageSetup.PLAIN);
        return services.computed(services.squares().make(request));
    }

    private static void confirm(SquareView made, Set<Property> wanted) {
        Grid square = Grid.of(made.numbers().applyTo(made.square()));
        assertThat(Verifier.confirms(square, BigFraction.of(made.facts().magicConstant()), wanted))
                .as("%s at order %d: %s", wanted, square.order(), made.facts())
                .isTrue();
        assertThat(Set.copyOf(square.clues())).hasSize(square.size());
        assertThat(made.facts().properties()).containsAll(wanted);
    }

    /** What the literature rules out, written apart from the theorems. */
    private static boolean isRuledOut(Set<String> wanted, int n) {
        boolean evenlySpaced = !wanted.contains("prime");
        boolean quartersFail = n % 4 == 2 && evenlySpaced;
        return wanted.stream().anyMatch(property -> switch (property) {
                    case "associative" -> quartersFail;
                    case "pandiagonal" -> quartersFail || n == 3;
                    case "ultramagic" -> quartersFail || n <= 4;
                    case "quadrants", "compact", "most-perfect" -> quartersFail || n % 2 == 1;
                    case "franklin" -> n % 4 != 0 || n == 4 || n % 8 == 4 && evenlySpaced;
                    case "concentric" -> n <= 4;
                    case "bimagic" -> n == 3 || n <= 7 && evenlySpaced;
                    case "trimagic" -> n == 3 || n <= 11 && evenlySpaced || quartersFail;
                    case "multiplicative" -> n == 3 || !evenlySpaced;
                    default -> property.equals("antimagic");
                })
                || wanted.contains("most-perfect") && (wanted.contains("associative") || wanted.contains("ultramagic"))
                || n == 4
                        && wanted.contains("associative")
                        && (wanted.contains("pandiagonal") || wanted.contains("compact"))
                || n == 8
                        && wanted.contains("franklin")
                        && Stream.of("associative", "ultramagic", "most-perfect")
                                .anyMatch(wanted::contains)
                || wanted.contains("concentric")
                        && (n == 5 && wanted.contains("pandiagonal")
                                || Stream.of("associative", "ultramagic", "compact", "most-perfect", "franklin")
                                        .anyMatch(wanted::contains));
    }
}
