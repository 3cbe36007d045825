package org.magicsquares.web.puzzle;

import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.hibernate.validator.constraints.CodePointLength;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PageLayout;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.PaperSize;
import org.magicsquares.format.print.PrintSetup;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.service.puzzle.SheetRequest;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.web.http.JsonBody;
import org.magicsquares.web.http.QueryResolver;
import org.magicsquares.web.http.Title;
import org.magicsquares.web.problem.ApiException;
import tools.jackson.databind.JsonNode;

/** The JSON that asks for a book. Its fields are read as the parameters of the same names are. */
record BookBody(Fields fields, List<SheetRequest> sections) {

    private static final String EXAMPLE = "Send JSON such as {\"sections\": [{\"n\": 3, \"count\": 4}]}.";

    record Fields(
            @Title @Nullable String title,

            @CodePointLength(max = 400, message = "must have at most 400 characters") @Nullable
            String instructions,

            @Nullable Long seed,
            @Nullable PaperSize paper,
            @Nullable Boolean key,
            @Nullable String format,
            @Nullable PageLayout layout,
            @Nullable Integer perPage) {
        PrintSetup toSetup() {
            if (perPage != null && !PrintSetup.PER_PAGE.contains(perPage)) {
                throw ApiException.invalidValue(
                        "perPage", "must be %s, not %d.", Words.join(PrintSetup.PER_PAGE, "or"), perPage);
            }
            return new PrintSetup(
                    PageSetup.of(title, paper),
                    Typeface.tidy(instructions),
                    !Boolean.FALSE.equals(key),
                    Objects.requireNonNullElse(layout, PageLayout.WORKSHEET),
                    perPage);
        }
    }

    record Count(
            @Min(value = 1, message = "must be 1 or more") @Nullable
            Integer count) {}

    static BookBody read(Upload upload, QueryResolver binder) throws IOException {
        JsonNode book = JsonBody.read(upload, "a book", EXAMPLE);
        JsonNode listed = book.path("sections");
        if (!listed.isArray() || listed.isEmpty() || !listed.valueStream().allMatch(JsonNode::isObject)) {
            throw ApiException.invalidParameter("A book needs sections, a list of one or more objects. %s", EXAMPLE);
        }
        List<SheetRequest> sections = new ArrayList<>();
        for (JsonNode section : listed) {
            String part = "Section " + (sections.size() + 1);
            try {
                sections.add(section(section, binder));
            } catch (ApiException fault) {
                throw fault.within(part);
            } catch (Refusal refusal) {
                throw refusal.within(part);
            }
        }
        return new BookBody(binder.bind(Fields.class, texts(book, name -> !name.equals("sections"))), sections);
    }

    private static SheetRequest section(JsonNode section, QueryResolver binder) {
        for (String name : List.of("format", "paper", "key", "layout", "perPage")) {
            if (section.has(name)) {
                throw ApiException.invalidValue(name, "belongs to the whole book, and not to a section.");
            }
        }
        Integer count =
                binder.bind(Count.class, texts(section, "count"::equals)).count();
        return binder.bind(PuzzleQuery.class, texts(section, name -> !name.equals("count")))
                .toSection(count == null ? 1 : count);
    }

    private static Map<String, String[]> texts(JsonNode object, Predicate<String> wanted) {
        Map<String, String[]> texts = new LinkedHashMap<>();
        object.forEachEntry((name, value) -> {
            if (wanted.test(name) && value.isContainer()) {
                throw ApiException.invalidParameter(
                        "%s must be one value, and not a list or an object.", Words.quote(name));
            }
            if (wanted.test(name) && !value.isNull()) {
                texts.put(name, new String[] {value.asString()});
            }
        });
        return texts;
    }
}
