package org.magicsquares.web.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import org.magicsquares.format.write.Format;

/** On a route's {@link Accept} parameter: the formats that the route writes. The route and its OpenAPI description both read it. */
@Target(ElementType.PARAMETER)
@Retention(RetentionPolicy.RUNTIME)
public @interface Offers {

    Formats value();

    /** The first of each list is the usual one. */
    enum Formats {
        SQUARE(Format.OF_SQUARES),
        CUBE(Format.OF_CUBES),
        ANY_GRID(Format.OF_ANY_GRID),
        MARKS(List.of(Format.JSON, Format.CSV)),
        NEAR_MISSES(List.of(Format.JSON, Format.TXT)),
        SHEET(List.of(Format.JSON, Format.PDF)),
        BOOK(List.of(Format.JSON, Format.PDF, Format.ZIP));

        private final List<Format> list;

        Formats(List<Format> list) {
            this.list = list;
        }

        public List<Format> list() {
            return list;
        }
    }
}
