package org.magicsquares.service.upload;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSortedSet;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Supplier;
import org.dhatim.fastexcel.Workbook;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.read.batch.Glob;
import org.magicsquares.format.write.Format;
import org.magicsquares.format.write.SquareView;
import org.magicsquares.service.batch.Assignment;
import org.magicsquares.service.batch.BatchService;
import org.magicsquares.service.batch.Entry;
import org.magicsquares.service.batch.Show;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.Slots;
import org.magicsquares.service.solve.SolveService;
import org.magicsquares.service.verify.VerifyService;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** Jazzer's target: any body ends in a verdict, a solver's outcome or a {@link Refusal}, which is a 4xx. */
public final class ReaderFuzzer {

    /** Small limits, so that short inputs reach the streaming path too. */
    private static final MagicProperties LIMITS = new Binder(
                    new MapConfigurationPropertySource(Map.of("magic.max-held-order", 5, "magic.search-nodes", 5_000)))
            .bindOrCreate("magic", MagicProperties.class);

    private static final ApplicationContext SERVICES = services();

    private static final List<String> SEEDS = List.of(
            "8 1 6; 3 5 7; 4 9 2",
            "Title (1514)\n,a,b\n1,\"1,234\",2.5\n2,,−7/3\n",
            "2;0,25\n1.000;4½\n",
            "| 1 | ? |\n|---|---|\n| x | 1e3 |",
            "\\begin{array}{cc} 1 & \\frac{1}{2} \\\\ 3 & 4 \\end{array}",
            "matrix(c(1,2,3,4), 2)",
            "x+3, x-4, x+1\n?, x, ?\n?, y/2, ?",
            "Row 1: 8 1 6 15\nRow 2: 3 5 7 15\nRow 3: 4 9 2 15\nTotal\n15\n",
            "Column 1\n1\n2\nColumn 2\n3\n4\n",
            "[[1 2]\n [3 4]] # note");

    private ReaderFuzzer() {}

    /** Starts the services before the first input, whose time is limited. */
    public static void fuzzerInitialize() {
        SERVICES.getBean(SolveService.class);
    }

    private static ApplicationContext services() {
        AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
        context.registerBean(MagicProperties.class, () -> LIMITS);
        context.registerBean(SimpleMeterRegistry.class, () -> new SimpleMeterRegistry());
        context.scan("org.magicsquares.service");
        context.refresh();
        return context;
    }

    private static Assignment assignment(Integer order) {
        SortedSet<Integer> orders = order == null ? ImmutableSortedSet.of() : ImmutableSortedSet.of(order);
        return new Assignment(
                orders, MethodChoice.ifAny(Method.ALL.get(0), null, null, null), false, Set.of(), false, Operation.SUM);
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        byte[] body = WorkbookInputs.isXml(input) ? WorkbookInputs.packed(input) : input;
        Upload upload = Upload.of(new ByteArrayInputStream(body), UTF_8, body.length);
        Integer order = input.length % 4 == 0 ? Integer.valueOf(1 + input.length % 5) : null;
        try (Admission admission = SERVICES.getBean(Slots.class).admit(() -> true)) {
            if (input.length % 3 == 2) {
                BatchService.Report report = SERVICES.getBean(BatchService.class)
                        .verify(
                                files -> files.accept(null, upload),
                                new BatchService.Request(assignment(order), Glob.ANY, Show.ALL, true, null),
                                admission);
                report.shown().stream()
                        .map(Entry::report)
                        .filter(Objects::nonNull)
                        .forEach(Supplier::get);
            } else if (input.length % 3 == 0) {
                SERVICES.getBean(VerifyService.class).verify(upload, order, Operation.SUM, null, null, admission);
            } else {
                SERVICES.getBean(SolveService.class)
                        .solve(
                                upload,
                                new SolveService.Request(
                                        order, null, null, null, null, false, Set.of(), 1, false, false, Operation.SUM),
                                admission);
            }
        } catch (Refusal refusal) {
            if (refusal.kind() == Refusal.Kind.BUSY) {
                throw new AssertionError("A slot was never given back");
            }
        }
    }

    /** Writes the first inputs into a folder. */
    public static void main(String[] args) throws IOException {
        Path corpus = Files.createDirectories(Path.of(args[0]));
        for (String seed : SEEDS) {
            Files.writeString(corpus.resolve("seed" + SEEDS.indexOf(seed)), seed);
        }
        WorkbookInputs.writeSeeds(corpus);
        for (Format format : List.of(Format.JSON, Format.CSV, Format.TXT, Format.NPY, Format.TEX)) {
            for (int n : new int[] {3, 7}) {
                try (OutputStream out = Files.newOutputStream(corpus.resolve(format + "" + n))) {
                    format.write(
                            new SquareView(
                                    Catalogue.auto(n).square(n),
                                    new Window(0, 0, n, n),
                                    false,
                                    Progression.NATURAL,
                                    n * n,
                                    new SquareView.Facts("auto", BigInteger.ONE, List.of(), null),
                                    false,
                                    PageSetup.PLAIN),
                            out);
                }
            }
        }
        try (OutputStream out = Files.newOutputStream(corpus.resolve("xlsx"));
                Workbook workbook = new Workbook(out, "seed", "1.0")) {
            workbook.newWorksheet("Sheet1").value(0, 0, 1);
        }
    }
}
