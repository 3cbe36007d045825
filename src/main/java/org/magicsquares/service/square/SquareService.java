package org.magicsquares.service.square;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.write.Format;
import org.magicsquares.format.write.SquareView;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.PlannedResult.Seed;
import org.springframework.stereotype.Service;

/** Makes squares and explains them. */
@Service
public class SquareService {
    private static final int STEP_BYTES_PER_CELL = 150;

    public record Explanation(String method, List<Step> steps) {}

    private final MagicProperties limits;
    private final Searches searches;

    SquareService(MagicProperties limits, Searches searches) {
        this.limits = limits;
        this.searches = searches;
    }

    /** @param order null for every method */
    public PlannedResult<List<Method>> methods(@Nullable Integer order) {
        List<Method> methods = Method.ALL.stream()
                .filter(method -> order == null || method.serves(order, limits))
                .toList();
        return new PlannedResult<>(
                "methods",
                "methods " + order + " " + String.join(",", Lists.transform(methods, Method::id)),
                null,
                0,
                admission -> methods);
    }

    public PlannedResult<Explanation> explain(MethodChoice choice) {
        int n = choice.order();
        requireOrder(n, limits.maxStepsOrder(), " for steps. A smaller order shows the same procedure");
        Construction construction = choice.construction();
        SquareSource source = choice.source();
        return new PlannedResult<>(
                "magic-square-" + n + "-" + source.id() + "-steps",
                "steps " + n + " " + source.key(),
                null,
                (long) n * n * STEP_BYTES_PER_CELL,
                admission -> new Explanation(source.id(), construction.steps(n)));
    }

    public PlannedResult<SquareView> make(SquareRequest request) {
        int n = request.choice().order();
        SquareSource named = source(request);
        Window window = window(request);
        CellNumbers cells = numbers(request);
        SquareSource source = meetingTotalAndProperties(named, request, cells);
        List<Property> properties =
                List.copyOf(Sets.immutableEnumSet(Iterables.concat(source.guarantees(), request.required())));
        Progression numbers = cells.numbers();
        Seed seed = source.seed();
        boolean windowed = request.rows() != null || request.columns() != null;
        String key = n + " " + source.key() + " " + numbers.first() + "," + numbers.increment() + " "
                + (windowed
                        ? window.top() + "," + window.left() + "," + window.height() + "," + window.width()
                        : "whole")
                + " " + request.format().name() + " " + request.path() + " "
                + request.page().key() + " " + properties + " " + cells.surplus();
        long bytes = request.format().estimatedBytes(window, numbers, cells.terms(n));
        return new PlannedResult<>("magic-square-" + n + "-" + source.id(), key, seed, bytes, admission -> {
            if (request.format() == Format.PDF) {
                admission.compute(false);
            }
            NumberedSquare made = source.square(cells, searches, admission);
            SquareView.Facts facts =
                    new SquareView.Facts(source.id(), made.total(), properties, seed == null ? null : seed.value());
            return new SquareView(
                    made.square(),
                    window,
                    windowed,
                    made.numbers(),
                    made.terms(),
                    facts,
                    request.path(),
                    request.page());
        });
    }

    private CellNumbers numbers(SquareRequest request) {
        if (request.wantsPrimes()
                && Stream.of(request.first(), request.increment(), request.sum())
                        .anyMatch(Objects::nonNull)) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "A square of primes has its own numbers, and the smallest total that they allow.")
                    .suggest(Option.FIRST.to(), Option.INCREMENT.to(), Option.SUM.to());
        }
        int n = request.choice().order();
        boolean maySearch = request.choice().allowsSearch() && n <= limits.maxRandomOrder();
        return CellNumbers.of(n, request.first(), request.increment(), request.sum(), maySearch);
    }

    private SquareSource meetingTotalAndProperties(SquareSource named, SquareRequest request, CellNumbers cells) {
        // A search that nobody asked for has a fixed seed, so that its square still depends only on the request.
        SquareSource source = cells.surplus() == 0
                ? named
                : new SquareSource.Shuffled(
                        request.choice().order(),
                        cells.surplus(),
                        Objects.requireNonNullElse(named.seed(), Seed.of(0L)));
        return request.required().isEmpty() ? source : new PropertyChoice(request, cells, limits).source(source);
    }

    private SquareSource source(SquareRequest request) {
        int n = request.choice().order();
        requireOrder(n, limits.maxOrder(), "");
        SquareSource source = request.choice().source();
        int largest = source.largestOrder(limits);
        if (n > largest) {
            throw new Refusal(
                            Refusal.Kind.UNSUPPORTED_ORDER,
                            "The %s method goes up to order %,d, not %,d.",
                            source.id(),
                            largest,
                            n)
                    .suggest(Option.ORDER.to(largest), Option.METHOD.to(Method.AUTO.id()));
        }
        return source.seeded(request.seed());
    }

    private static void requireOrder(int order, int largest, String remark) {
        if (order > largest) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "The order must be from 1 to %,d%s.", largest, remark)
                    .suggest(Option.ORDER.to(largest));
        }
    }

    private Window window(SquareRequest request) {
        Format format = request.format();
        format.requireFits(request.page());
        if (request.path() && format != Format.SVG) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "The path is drawn only in SVG.")
                    .suggest(Option.PATH.to(false), Option.FORMAT.to("svg"));
        }
        int n = request.choice().order();
        Span rows = Span.within(n, request.rows(), Option.ROWS);
        Span columns = Span.within(n, request.columns(), Option.COLUMNS);
        Window window = new Window(rows.first() - 1, columns.first() - 1, rows.length(), columns.length());
        int longest = format.longestSide();
        long side = Math.min(Math.min(n, longest), (long) Math.sqrt((double) Math.min(limits.maxCells(), 1_000_000)));
        if (Math.max(window.height(), window.width()) > longest) {
            throw new Refusal(
                            Refusal.Kind.TOO_MANY_CELLS,
                            "The %s format shows at most %,d rows and columns.",
                            Words.id(format),
                            longest)
                    .suggest(Option.FORMAT.to(), Option.ROWS.to("1-" + side), Option.COLUMNS.to("1-" + side));
        }
        if (window.cells() > limits.maxCells()) {
            throw new Refusal(
                            Refusal.Kind.TOO_MANY_CELLS,
                            "That is %,d cells, and one answer holds at most %,d.",
                            window.cells(),
                            limits.maxCells())
                    .suggest(Option.ROWS.to("1-" + side), Option.COLUMNS.to("1-" + side));
        }
        return window;
    }
}
