package org.magicsquares.web.puzzle;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.sheet.BookZip;
import org.magicsquares.format.sheet.PrintSetup;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.puzzle.BookService;
import org.magicsquares.service.puzzle.Printing;
import org.magicsquares.service.puzzle.PuzzleService;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.web.http.Accept;
import org.magicsquares.web.http.Answer;
import org.magicsquares.web.http.Json;
import org.magicsquares.web.http.Offers;
import org.magicsquares.web.http.QueryResolver;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;

@Tag(name = "Puzzles", description = "Graded puzzles with exactly one answer.")
@Controller
class PuzzleController {

    /**
     * The parameters of {@code POST /puzzles/book}.
     *
     * @param format The form of the answer. It beats Accept; with neither, json. The zip has an SVG of each puzzle and answer.
     */
    record BookQuery(@Nullable String format) {}

    private final PuzzleService puzzles;
    private final BookService books;
    private final QueryResolver binder;

    PuzzleController(PuzzleService puzzles, BookService books, QueryResolver binder) {
        this.binder = binder;
        this.puzzles = puzzles;
        this.books = books;
    }

    @Operation(
            summary = "Make puzzles, or a worksheet to print",
            description =
                    "Each puzzle is proved to have one solution, given its total and its numbers. The PDF has the answer key on pages of its own.")
    @ApiResponse(responseCode = "200", description = "The puzzles.")
    @GetMapping("/puzzles")
    Answer<WorksheetResponse> makePuzzles(
            @ParameterObject PuzzleQuery query, @Offers(Offers.Formats.SHEET) Accept accept) {
        if (accept.choose(query.format()) == Format.JSON) {
            return Answer.json(puzzles.worksheet(query.toRequest(), null), WorksheetResponse::of);
        }
        Printing printing = Printing.of(PageSetup.of(query.title(), query.paper()), query.instructions(), query.key());
        return Answer.of(
                puzzles.worksheet(query.toRequest(), printing),
                Format.PDF,
                (sheet, out) -> printing.write(List.of(sheet), out));
    }

    @Operation(
            summary = "Make a book of puzzles",
            description = "Sections of any kind, with no answer repeated. The PDF has its key at the back.")
    @ApiResponse(responseCode = "200", description = "The book.")
    @PostMapping("/puzzles/book")
    Answer<BookResponse> makeBook(
            @ParameterObject BookQuery query, @Offers(Offers.Formats.BOOK) Accept accept, Upload upload)
            throws IOException {
        BookBody body = BookBody.read(upload, binder);
        BookBody.Fields fields = body.fields();
        Format format = accept.choose(query.format() != null ? query.format() : fields.format());
        PrintSetup setup = fields.toSetup();
        Printing printing = format == Format.PDF ? new Printing(setup).requiring(body.sections()) : null;
        return Answer.file("magic-puzzle-book", format, admission -> {
            BookService.Book book = books.book(body.sections(), fields.seed(), admission);
            if (printing != null) {
                return out -> printing.write(book.sections(), out);
            }
            if (format == Format.ZIP) {
                return out ->
                        BookZip.write(book.sections(), setup.withKey(), new Manuscript(book, setup)::writeTo, out);
            }
            return Json.of(BookResponse.of(book, setup))::writeTo;
        });
    }
}
