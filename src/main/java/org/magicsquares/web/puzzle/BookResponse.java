package org.magicsquares.web.puzzle;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.sheet.PrintSetup;
import org.magicsquares.service.puzzle.BookService;
import org.magicsquares.web.http.Json;
import tools.jackson.databind.annotation.JsonSerialize;

/**
 * A book of puzzles.
 *
 * @param seed The seed that gives this book again.
 * @param title The book's own, if it has one.
 * @param instructions The book's own, if it has any.
 * @param sections Each as a sheet. The puzzles are numbered on through them all.
 */
@Schema(name = "Book")
record BookResponse(
        long seed,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        String title,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        String instructions,

        @JsonSerialize(contentUsing = Json.InOwnNotation.class)
        List<WorksheetResponse> sections) {
    static BookResponse of(BookService.Book book, PrintSetup setup) {
        return new BookResponse(
                book.seed(),
                setup.page().title(),
                setup.instructions(),
                Lists.transform(book.sections(), WorksheetResponse::of));
    }
}
