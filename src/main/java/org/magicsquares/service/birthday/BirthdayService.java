package org.magicsquares.service.birthday;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.find.BirthdaySquare;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Patterns;
import org.magicsquares.format.print.CardPdf;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.format.write.Format;
import org.magicsquares.format.write.SquareView;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.PlannedResult.Outlook;
import org.magicsquares.service.square.Cards;
import org.springframework.stereotype.Service;

/** Makes the square that has a date, or any four numbers, as its top row. */
@Service
public class BirthdayService {
    private static final int CELLS = 16;
    /** The cell with the year's last two digits. */
    private static final int END_OF_YEAR = 3;

    /** The view holds the square from 1 up, as every square is held, with a progression that starts at 0. */
    public record Birthday(Grid grid, TopRow top, int total, int different, Patterns patterns, SquareView view) {
        /** It names every condition of the search, since a square that drops one may have fewer repeats. */
        public String summary() {
            if (different == CELLS) {
                return "All 16 numbers are different.";
            }
            return Words.format(
                    "Some numbers repeat. With this top row and whole numbers from 0 up, a square whose rows, columns, diagonals and four quarters all add to %d can have at most %s.",
                    total, Words.count(different, "different number"));
        }
    }

    private record Key(TopRow top, Format format, PageSetup page) {}

    /** @param name whom the card is for; null or blank for nobody */
    public PlannedResult<Birthday> make(TopRow top, @Nullable String name, Format format, PageSetup asked) {
        PageSetup page = withGreeting(asked, Typeface.tidy(name), format);
        format.requireFits(page);
        String fileName = "magic-birthday-" + Joiner.on('-').join(top.numbers());
        return new PlannedResult<>(fileName, new Key(top, format, page), null, 0, Outlook.SURE, admission -> {
            StoredSquare square = BirthdaySquare.of(admission, Ints.toArray(top.numbers()));
            Grid grid = Grid.of(square);
            int total = top.numbers().stream().mapToInt(number -> number).sum();
            int[] terms = Arrays.stream(square.cells()).map(cell -> cell + 1).toArray();
            SquareView view = new SquareView(
                    new StoredSquare(4, terms),
                    new Window(0, 0, 4, 4),
                    false,
                    new Progression(0, 1),
                    Ints.max(terms),
                    new SquareView.Facts("birthday", BigInteger.valueOf(total), List.of(), null),
                    false,
                    page);
            return new Birthday(grid, top, total, Set.copyOf(grid.clues()).size(), Patterns.of(grid), view);
        });
    }

    /** Makes a name into the card's heading. */
    private static PageSetup withGreeting(PageSetup page, String name, Format format) {
        if (name.isEmpty()) {
            return page;
        }
        if (format != Format.PDF) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "A name is printed only on the card, which is a PDF.")
                    .suggest(MessageCode.REASON_ALONE, Option.NAME.to(), Option.FORMAT.to("pdf"));
        }
        if (!page.title().isEmpty()) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER, "A card has one heading. Give a name or a title, not both.")
                    .suggest(MessageCode.REASON_ALONE, Option.NAME.to(), Option.TITLE.to());
        }
        Typeface.requirePrintable(name, Option.NAME);
        return new PageSetup("Happy birthday, " + name + "!", page.paper());
    }

    public byte[] card(Birthday birthday) {
        String message = Words.format(
                "%s, and add up to %d. So do any four of one colour below. In all, there are %,d ways to make %2$d from four cells.",
                birthday.top().isDate()
                        ? "The numbers along the top are your date of birth"
                        : "Your numbers are along the top",
                birthday.total(),
                birthday.patterns().ways());
        return CardPdf.write(
                cardCells(birthday),
                cell -> cell < birthday.top().numbers().size(),
                birthday.view().page(),
                birthday.top().dateInWords(),
                message,
                Cards.pictures(birthday.patterns()));
    }

    /** A year keeps its zero, so that 2005 reads as 20 05. */
    private static TextGrid cardCells(Birthday birthday) {
        List<String> cells = new ArrayList<>(birthday.view().text().cells());
        if (birthday.top().isDate()) {
            cells.set(END_OF_YEAR, Strings.padStart(cells.get(END_OF_YEAR), 2, '0'));
        }
        return new TextGrid(4, cells, List.of());
    }
}
