package org.magicsquares.service.birthday;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.magicsquares.algorithm.find.BirthdaySquare;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Patterns;
import org.magicsquares.format.print.CardPdf;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.write.Format;
import org.magicsquares.format.write.SquareView;
import org.magicsquares.service.capacity.PlannedResult;
import org.springframework.stereotype.Service;

/** Makes the square that has a date, or any four numbers, as its top row. */
@Service
public class BirthdayService {
    /** The patterns that a card shows, by their names in {@link Patterns}. */
    private static final Map<String, String> CAPTIONS = ImmutableMap.of(
            "quadrant",
            "Each quarter",
            "corners",
            "The corners",
            "centre",
            "The centre",
            "opposite-sides",
            "Opposite sides",
            "corners-of-3x3",
            "Corners of a 3×3");

    /** The square is held from 1 up, as every square is, with a progression that starts at 0. */
    public record Birthday(Grid grid, boolean isDate, int total, int different, Patterns patterns, SquareView view) {}

    private record Key(List<Integer> top, boolean isDate, Format format, PageSetup page) {}

    public PlannedResult<Birthday> make(List<Integer> top, boolean isDate, Format format, PageSetup page) {
        format.requireFits(page);
        String name = "magic-birthday-" + Joiner.on('-').join(top);
        return new PlannedResult<>(name, new Key(top, isDate, format, page), null, 0, admission -> {
            StoredSquare square = BirthdaySquare.of(admission, Ints.toArray(top));
            Grid grid = Grid.of(square);
            int total = top.stream().mapToInt(number -> number).sum();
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
            return new Birthday(grid, isDate, total, Set.copyOf(grid.clues()).size(), Patterns.of(grid), view);
        });
    }

    public byte[] card(Birthday birthday) {
        List<CardPdf.Picture> pictures = new ArrayList<>();
        List<List<Position>> lines = Line.all(4).stream()
                .map(line -> Arrays.stream(line.cells(4))
                        .mapToObj(cell -> Position.of(cell, 4))
                        .toList())
                .toList();
        pictures.add(new CardPdf.Picture("Each row", lines.subList(0, 4)));
        pictures.add(new CardPdf.Picture("Each column", lines.subList(4, 8)));
        pictures.add(new CardPdf.Picture("Both diagonals", lines.subList(8, 10)));
        CAPTIONS.forEach((name, caption) -> pictures.add(new CardPdf.Picture(
                caption,
                birthday.patterns().named().stream()
                        .filter(each -> each.name().equals(name))
                        .map(Patterns.Named::cells)
                        .toList())));
        pictures.removeIf(picture -> picture.sets().isEmpty());
        String message = Words.format(
                "%s, and add up to %d. So do any four of one colour below. In all, there are %,d ways to make %2$d from four cells.",
                birthday.isDate()
                        ? "The numbers along the top are your date of birth"
                        : "Your numbers are along the top",
                birthday.total(),
                birthday.patterns().ways());
        return CardPdf.write(birthday.view().text(), birthday.view().page(), message, pictures);
    }
}
