package org.magicsquares.algorithm.solve.constraint;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.algorithm.square.Property;

class GroupsTest {
    @Test
    void aSmallGroupIsNamedByAllItsCells() {
        List<String> names = Stream.of(Groups.of(5, Set.of(Property.PANDIAGONAL)))
                .map(cells -> Groups.name(cells, 5))
                .filter(name -> name.startsWith("a "))
                .toList();
        assertThat(names).allMatch(name -> name.split("row ").length == 6);
        assertThat(names)
                .filteredOn(name -> name.startsWith("a broken diagonal ("))
                .hasSize(8);
        assertThat(names)
                .filteredOn(name -> name.startsWith("a cross, which has the total"))
                .hasSize(100);
    }

    @Test
    void noTwoGroupsOfFranklinsSquareShareAName() {
        assertThat(Stream.of(Groups.of(8, Set.of(Property.FRANKLIN))).map(cells -> Groups.name(cells, 8)))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "4, PANDIAGONAL",
        "5, PANDIAGONAL",
        "6, PANDIAGONAL",
        "7, PANDIAGONAL",
        "8, PANDIAGONAL",
        "9, PANDIAGONAL",
        "10, PANDIAGONAL",
        "12, PANDIAGONAL",
        "6, COMPACT",
        "8, COMPACT",
        "7, ASSOCIATIVE",
        "8, ASSOCIATIVE",
        "6, QUADRANTS"
    })
    void everyTotalThatIntegersCanHaveIsAMultipleOfTheStep(int n, Property property) {
        int[][] groups = Groups.of(n, Set.of(property));
        assertThat(leastTotal(n, groups) % Groups.totalStep(n, groups, Set.of(property)))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"5, 1", "6, 6", "8, 2", "9, 3", "12, 6"})
    void brokenDiagonalsRuleOutTotals(int n, int step) {
        Set<Property> required = Set.of(Property.PANDIAGONAL);
        assertThat(Groups.totalStep(n, Groups.of(n, required), required)).isEqualTo(step);
    }

    /** Finds a basis of all the integer solutions by Euclid's algorithm, one equation at a time. The total comes last. */
    private static int leastTotal(int n, int[][] groups) {
        List<BigInteger[]> basis = new ArrayList<>();
        for (int k = 0; k <= n * n; k++) {
            BigInteger[] unit = new BigInteger[n * n + 1];
            Arrays.fill(unit, BigInteger.ZERO);
            unit[k] = BigInteger.ONE;
            basis.add(unit);
        }
        for (int[] group : groups) {
            Function<BigInteger[], BigInteger> error = each -> Arrays.stream(group)
                    .mapToObj(cell -> each[cell])
                    .reduce(BigInteger.ZERO, BigInteger::add)
                    .multiply(BigInteger.valueOf(n))
                    .subtract(each[n * n].multiply(BigInteger.valueOf(group.length)));
            List<BigInteger[]> wrong;
            do {
                wrong = basis.stream()
                        .filter(each -> error.apply(each).signum() != 0)
                        .sorted(Comparator.comparing(each -> error.apply(each).abs()))
                        .toList();
                for (int k = 1; k < wrong.size(); k++) {
                    BigInteger[] pivot = wrong.get(0);
                    BigInteger[] other = wrong.get(k);
                    BigInteger times = error.apply(other).divide(error.apply(pivot));
                    Arrays.setAll(other, cell -> other[cell].subtract(times.multiply(pivot[cell])));
                }
            } while (wrong.size() > 1);
            basis.removeAll(wrong);
        }
        return basis.stream()
                .map(each -> each[n * n])
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .intValueExact();
    }
}
