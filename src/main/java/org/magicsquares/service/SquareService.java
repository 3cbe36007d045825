package org.magicsquares.service;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.write.Format;
import org.magicsquares.format.write.Sheet;
import org.springframework.stereotype.Service;

/** Makes squares and explains them. */
@Service
public class SquareService {

    /** An answer up to about this size is cached whole. A larger one is streamed, and takes a slot. */
    private static final long SMALL_BYTES = 256 * 1024;

    private static final int STEP_BYTES_PER_CELL = 150;

    /** With {@code auto}, a total that needs a search gets this seed, so that the answer depends only on the request. */
    private static final long SEED_OF_AUTO = 0;

    private final MagicProperties limits;
    private final ResultCache cache;
    private final Slots slots;
    private final RandomSquares randomSquares;

    SquareService(MagicProperties limits, ResultCache cache, Slots slots, RandomSquares randomSquares) {
        this.limits = limits;
        this.cache = cache;
        this.slots = slots;
        this.randomSquares = randomSquares;
    }

    public List<Method> methods(@Nullable Integer order) {
        return Method.ALL.stream()
                .filter(method -> order == null
                        || method.description().orders().include(order)
                                && order
                                        <= (method.equals(Method.RANDOM) ? limits.maxRandomOrder() : limits.maxOrder()))
                .toList();
    }

    /** @param writer turns a method's id and its steps into JSON */
    public Answer explain(Recipe recipe, BiFunction<String, List<Step>, byte[]> writer) {
        if (recipe.order() > limits.maxStepsOrder()) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "n must be from 1 to %d for steps. A smaller order shows the same procedure.",
                    limits.maxStepsOrder());
        }
        Construction construction = recipe.construction()
                .orElseThrow(
                        () -> new Refusal(
                                Refusal.Kind.NO_STEPS,
                                "A random square is found by search, so there are no steps to follow by hand. Choose another method."));
        int n = recipe.order();
        String key = String.join(" ", "steps", construction.id(), String.valueOf(n), recipe.movesKey());
        Supplier<byte[]> json = () -> cache.get(
                key, byte[].class, () -> writer.apply(construction.id(), construction.steps(n)), bytes -> bytes.length);
        return new Answer(
                Format.JSON.mediaType(),
                "magic-square-" + n + "-" + construction.id() + "-steps.json",
                Answer.etag(key),
                null,
                () -> (long) n * n * STEP_BYTES_PER_CELL <= SMALL_BYTES
                        ? Answer.Body.of(json.get())
                        : download(out -> out.write(json.get())));
    }

    public Answer make(SquareRequest request) {
        int n = request.recipe().order();
        if (n > limits.maxOrder()) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "n must be from 1 to %,d.", limits.maxOrder());
        }
        Optional<Construction> named = request.recipe().construction();
        requireOptionsApply(request, named.isEmpty());
        Window window = window(request);
        boolean maySearch = (named.isEmpty() || request.recipe().isAuto()) && n <= limits.maxRandomOrder();
        Filling filling = Filling.of(n, request.first(), request.increment(), request.sum(), maySearch);
        Optional<Construction> construction = named.filter(each -> filling.surplus() == 0);
        boolean fresh = named.isEmpty() && request.seed() == null;
        Long seed = construction.isPresent()
                ? null
                : fresh ? Long.valueOf(Answer.freshSeed()) : Objects.requireNonNullElse(request.seed(), SEED_OF_AUTO);
        String method = construction.map(Construction::id).orElse(Method.RANDOM.id());
        boolean windowed = request.rows() != null || request.columns() != null;
        Format format = request.format();
        Supplier<Sheet> sheet = () -> new Sheet(
                construction
                        .map(each -> each.square(n))
                        .orElseGet(() -> randomSquares.get(n, filling.surplus(), requireNonNull(seed))),
                window,
                windowed,
                filling.numbers(),
                filling.terms(n),
                new Sheet.Facts(
                        method,
                        filling.total(n),
                        construction.map(each -> each.guarantees(n)).orElse(List.of()),
                        seed),
                request.path());
        String key = String.join(
                " ",
                method,
                String.valueOf(n),
                request.recipe().movesKey(),
                filling.numbers().first() + "," + filling.numbers().increment() + "," + filling.surplus(),
                String.valueOf(seed),
                windowed ? window.toString() : "whole",
                format.name(),
                String.valueOf(request.path()));
        boolean small = format.estimatedBytes(window, filling.numbers(), filling.terms(n)) <= SMALL_BYTES;
        return new Answer(
                format.mediaType(),
                "magic-square-" + n + "-" + method + "." + Words.id(format),
                fresh ? null : Answer.etag(key),
                seed,
                () -> small
                        ? Answer.Body.of(
                                cache.get(key, byte[].class, () -> bytes(format, sheet.get()), bytes -> bytes.length))
                        : stream(format, sheet.get()));
    }

    private void requireOptionsApply(SquareRequest request, boolean random) {
        int n = request.recipe().order();
        if (random && n > limits.maxRandomOrder()) {
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED_ORDER,
                    "The random method goes up to order %,d. For order %,d use auto, or another construction.",
                    limits.maxRandomOrder(),
                    n);
        }
        if (!random && request.seed() != null) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "seed belongs to method=random; the other methods have one square for each order. Drop it, or change the method.");
        }
        if (request.path() && request.format() != Format.SVG) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER, "path is drawn only in format=svg. Drop it, or change the format.");
        }
    }

    private Window window(SquareRequest request) {
        int n = request.recipe().order();
        Span rows = Span.within(n, request.rows(), "rows");
        Span columns = Span.within(n, request.columns(), "columns");
        Window window = new Window(rows.first() - 1, columns.first() - 1, rows.length(), columns.length());
        int longest = request.format().longestSide();
        if (Math.max(window.height(), window.width()) > longest) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "format=%s shows at most %,d rows and columns. %s",
                    Words.id(request.format()),
                    longest,
                    wayOut(request));
        }
        if (window.cells() > limits.maxCells()) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "That is %,d cells, and one answer holds at most %,d. %s",
                    window.cells(),
                    limits.maxCells(),
                    wayOut(request));
        }
        return window;
    }

    private String wayOut(SquareRequest request) {
        long side = Math.min(
                Math.min(request.recipe().order(), request.format().longestSide()),
                LongMath.sqrt(Math.min(limits.maxCells(), 1_000_000), RoundingMode.DOWN));
        return Words.format("Ask for a window, such as rows=1-%d&columns=1-%d.", side, side);
    }

    private static byte[] bytes(Format format, Sheet sheet) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            format.write(sheet, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private Answer.Body stream(Format format, Sheet sheet) {
        return download(out -> format.write(sheet, out));
    }

    private Answer.Body download(IOConsumer<OutputStream> writer) {
        Slots.Slot slot = slots.take(Slots.Work.DOWNLOAD);
        return new Answer.Body() {
            @Override
            public long length() {
                return -1;
            }

            @Override
            public void writeTo(OutputStream out) throws IOException {
                writer.accept(out);
            }

            @Override
            public void close() {
                slot.close();
            }
        };
    }
}
