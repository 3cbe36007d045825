package org.magicsquares.service.square;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PageSetup;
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

    private record MethodsKey(@Nullable Integer order, List<String> ids) {}

    private record StepsKey(int order, String source) {}

    /** @param window null for the whole square */
    private record SquareKey(
            int order,
            String source,
            Progression numbers,
            int surplus,
            List<Property> properties,
            @Nullable Window window,
            Format format,
            boolean path,
            PageSetup page) {}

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
                new MethodsKey(order, methods.stream().map(Method::id).toList()),
                null,
                0,
                admission -> methods);
    }

    public PlannedResult<Explanation> explain(MethodChoice choice) {
        try {
            return planSteps(choice);
        } catch (Refusal refusal) {
            SquareRequest request = new SquareRequest(
                    choice, Set.of(), null, null, null, null, null, null, Format.JSON, false, PageSetup.PLAIN);
            throw WaysOut.tried(
                    refusal, request, changed -> planSteps(changed.choice()).bytes() > 0);
        }
    }

    private PlannedResult<Explanation> planSteps(MethodChoice choice) {
        int n = choice.order();
        choice.requireOrder(limits.maxStepsOrder(), " for steps. A smaller order shows the same procedure");
        Construction construction = choice.construction();
        SquareSource source = choice.source();
        return new PlannedResult<>(
                "magic-square-" + n + "-" + source.id() + "-steps",
                new StepsKey(n, source.key()),
                null,
                (long) n * n * STEP_BYTES_PER_CELL,
                admission -> new Explanation(source.id(), construction.steps(n)));
    }

    public PlannedResult<SquareView> make(SquareRequest request) {
        return withWorkingWaysOut(request, () -> plan(request));
    }

    private PlannedResult<SquareView> plan(SquareRequest request) {
        SourceChoice choice = SourceChoice.of(request, limits);
        SquareSource source = choice.source();
        Window window = window(request);
        CellNumbers cells = choice.cells();
        int n = choice.n();
        List<Property> properties =
                List.copyOf(Sets.immutableEnumSet(Iterables.concat(source.guarantees(), request.required())));
        Progression numbers = cells.numbers();
        Seed seed = source.seed();
        boolean windowed = request.rows() != null || request.columns() != null;
        SquareKey key = new SquareKey(
                n,
                source.key(),
                numbers,
                cells.surplus(),
                properties,
                windowed ? window : null,
                request.format(),
                request.path(),
                request.page());
        long bytes = request.format().estimatedBytes(window, numbers, cells.terms(n));
        return new PlannedResult<>("magic-square-" + n + "-" + source.id(), key, seed, bytes, admission -> {
            NumberedSquare made = withWorkingWaysOut(request, () -> source.square(cells, searches, admission));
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

    private <T> T withWorkingWaysOut(SquareRequest request, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw WaysOut.tried(refusal, request, this::isSureOfAnswer);
        }
    }

    /** A search for a total may end with no square. */
    private boolean isSureOfAnswer(SquareRequest request) {
        window(request);
        return !(SourceChoice.of(request, limits).source() instanceof SquareSource.Searched search) || search.isPrime();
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
