package org.magicsquares.web.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.magicsquares.web.verify.Classwork.JAVA_CRASH;
import static org.magicsquares.web.verify.Classwork.LO_SHU;
import static org.magicsquares.web.verify.Classwork.PYTHON_CRASH;
import static org.magicsquares.web.verify.Classwork.SIAMESE_5;
import static org.magicsquares.web.verify.Classwork.each;
import static org.magicsquares.web.verify.Classwork.submissions;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.square.Dice;
import tools.jackson.databind.JsonNode;

/** Nothing that one pupil hands in changes another's mark. */
class IndependentMarksTest {

    @Test
    void aMarkIsTheSameAloneAsInAnyClass() throws IOException {
        marksAreTheSameAlone(6);
    }

    @Test
    @Sweep
    void aMarkIsTheSameAloneAsInManyClasses() throws IOException {
        marksAreTheSameAlone(150);
    }

    /** A pupil is alone beside one other folder, which keeps their folder from being taken for the class's. */
    private void marksAreTheSameAlone(int classes) throws IOException {
        List<String> sets = List.of("", "?n=3", "?orders=3,5&method=siamese", "?method=siamese&exact=true&show=none");
        for (int seed = 0; seed < classes; seed++) {
            Random random = new Random(new Dice(seed).nextLong());
            String set = sets.get(seed % sets.size());
            Map<String, List<Handed>> pupils = new LinkedHashMap<>();
            for (int k = 0; k < 25; k++) {
                pupils.put("p" + k, workOf("p" + k, random));
            }
            List<Handed> all = new ArrayList<>(
                    pupils.values().stream().flatMap(List::stream).toList());
            Collections.shuffle(all, random);
            JsonNode marks = submissions(set, all.toArray(Handed[]::new));
            assertThat(each(marks, "name")).containsExactlyElementsOf(pupils.keySet());
            for (JsonNode mark : marks) {
                List<Handed> own = new ArrayList<>(pupils.get(mark.get("name").asString()));
                own.add(new Handed("zz/out.txt", ""));
                JsonNode alone = submissions(set, own.toArray(Handed[]::new)).get(0);
                for (String field : List.of("name", "passes", "summary", "notes")) {
                    assertThat(mark.get(field)).as("seed %d: %s", seed, mark).isEqualTo(alone.get(field));
                }
            }
        }
    }

    private static List<Handed> workOf(String pupil, Random random) {
        List<String> pieces = List.of(
                LO_SHU,
                SIAMESE_5,
                "8 3 4\n1 5 9\n6 7 2\n",
                "8 1 7\n3 5 6\n4 9 2\n",
                "0 1 0\n3 0 0\n0 0 2\n",
                "8 1 ?\n3 5 7\n4 9 2\n",
                "8 1 6\n3 5\n",
                "0,8;0,1;0,6\n0,3;0,5;0,7\n0,4;0,9;0,2\n",
                "Enter n:\n".repeat(30),
                "5\n",
                "[[8, 1, 6], [3,\n",
                "\0\1\2",
                JAVA_CRASH + "\n",
                PYTHON_CRASH);
        return Stream.of("/out.txt", "/more.log", "/main.py")
                .limit(1 + random.nextInt(3))
                .map(file -> new Handed(
                        pupil + file,
                        random.ints(random.nextInt(4), 0, pieces.size())
                                .mapToObj(pieces::get)
                                .collect(Collectors.joining("\n"))))
                .toList();
    }
}
