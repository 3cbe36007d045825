package org.magicsquares.service.square;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Moves;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.method.NearestServed;
import org.magicsquares.algorithm.method.NumberSequence;
import org.magicsquares.algorithm.method.NumberedSquare;
import org.magicsquares.algorithm.method.OrderLimits;
import org.magicsquares.algorithm.method.Procedure;
import org.magicsquares.algorithm.method.SquarePlan;
import org.magicsquares.algorithm.method.Trials;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.write.Format;
import org.magicsquares.format.write.SquareView;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.PlannedResult.Outlook;
import org.magicsquares.service.capacity.PlannedResult.Seed;
import org.magicsquares.service.capacity.ResultCache;
import org.springframework.stereotype.Service;

/** Makes squares and explains them. */
@Service
public class SquareService {
    private static final int STEP_BYTES_PER_CELL = 150;

    public record Explanation(String method, List<Step> steps) {}

    private record MethodsKey(@Nullable Integer order, List<String> ids) {}

    private record StepsKey(
            int order, String method, Moves moves, @Nullable Long sum) {}

    /** @param window null for the whole square */
    private record SquareKey(
            String method,
            Moves moves,
            @Nullable Long seed,
            NumberSequence numbers,
            List<Property> properties,
            @Nullable Window window,
            Format format,
            boolean path,
            PageSetup page) {}

    private final MagicProperties limits;
    private final OrderLimits orders;
    private final ResultCache cache;

    SquareService(MagicProperties limits, ResultCache cache) {
        this.limits = limits;
        this.orders = new OrderLimits(limits.maxOrder(), limits.maxRandomOrder(), limits.maxSolveOrder());
        this.cache = cache;
    }

    /** @param order null for every method */
    public PlannedResult<List<Method>> methods(@Nullable Integer order) {
        List<Method> methods = Method.ALL.stream()
                .filter(method -> order == null || method.serves(order, orders))
                .toList();
        return new PlannedResult<>(
                "methods",
                new MethodsKey(order, methods.stream().map(Method::id).toList()),
                null,
                0,
                Outlook.SURE,
                admission -> methods);
    }

    /** @param sum null for the usual total */
    public PlannedResult<Explanation> explain(MethodChoice choice, @Nullable Long sum) {
        try {
            return planSteps(choice, sum);
        } catch (Refusal refusal) {
            SquareRequest request = SquareRequest.plain(choice).withSum(sum);
            return PlannedResult.refused(request, admission -> withWaysOutThatHaveSteps(refusal, request, admission));
        }
    }

    private Refusal withWaysOutThatHaveSteps(Refusal refusal, SquareRequest request, Admission admission) {
        Refusal whole = new NearestServed(request.wanted(), trials(admission)).complete(refusal);
        return WaysOut.tried(
                whole,
                request,
                changed -> planSteps(changed.choice(), changed.sum()).isSure());
    }

    private PlannedResult<Explanation> planSteps(MethodChoice choice, @Nullable Long sum) {
        int n = choice.order();
        choice.requireOrder(limits.maxStepsOrder(), " for steps. A smaller order shows the same procedure");
        Procedure procedure = choice.procedure(sum);
        return new PlannedResult<>(
                "magic-square-" + n + "-" + procedure.methodId() + "-steps",
                new StepsKey(n, procedure.methodId(), choice.moves(), sum),
                null,
                (long) n * n * STEP_BYTES_PER_CELL,
                Outlook.SURE,
                admission ->
                        new Explanation(procedure.methodId(), procedure.steps().get()));
    }

    public PlannedResult<SquareView> make(SquareRequest request) {
        try {
            return plan(request);
        } catch (Refusal refusal) {
            return PlannedResult.refused(request, admission -> withWorkingWaysOut(refusal, request, admission));
        }
    }

    /** The PDF of a whole magician's square is a card. */
    public void write(SquareView view, Format format, OutputStream out) throws IOException {
        boolean isMagicians = view.facts().method().equals(Method.MAGICIAN.id());
        if (format == Format.PDF && isMagicians && !view.windowed()) {
            out.write(Cards.ofMagician(view));
        } else {
            format.write(view, out);
        }
    }

    private PlannedResult<SquareView> plan(SquareRequest request) {
        SquarePlan plan = new SquarePlan(request.wanted(), orders);
        Window window = Windows.of(request, limits.maxCells());
        NumberSequence numbers = plan.numbers();
        int n = numbers.order();
        String id = plan.methodId();
        List<Property> properties = plan.properties();
        Seed seed = plan.isRandom() ? Seed.of(plan.seed()) : null;
        Long seedValue = seed == null ? null : seed.value();
        boolean windowed = request.rows() != null || request.columns() != null;
        SquareKey key = new SquareKey(
                id,
                request.choice().moves(),
                seedValue,
                numbers,
                properties,
                windowed ? window : null,
                request.format(),
                request.path(),
                request.page());
        long bytes = request.format().estimatedBytes(window, numbers.progression(), numbers.terms());
        Outlook outlook = plan.isSureOfSquare() ? Outlook.SURE : Outlook.MAY_BE_REFUSED;
        return new PlannedResult<>("magic-square-" + n + "-" + id, key, seed, bytes, outlook, admission -> {
            NumberedSquare made;
            try {
                made = plan.make(seedValue, new CachedSearches(cache, admission));
            } catch (Refusal refusal) {
                throw withWorkingWaysOut(refusal, request, admission);
            }
            SquareView.Facts facts = new SquareView.Facts(id, made.total(), properties, seedValue);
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

    private Refusal withWorkingWaysOut(Refusal refusal, SquareRequest request, Admission admission) {
        Trials trials = trials(admission);
        Refusal whole = new NearestServed(request.wanted(), trials).complete(refusal);
        return WaysOut.tried(whole, request, changed -> {
            Windows.of(changed, limits.maxCells()); // It refuses a window that the change has spoilt.
            return trials.of(changed.wanted()) == Trials.Result.SERVED;
        });
    }

    private Trials trials(Admission admission) {
        return new Trials(orders, admission.budget());
    }
}
