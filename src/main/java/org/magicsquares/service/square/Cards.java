package org.magicsquares.service.square;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Patterns;
import org.magicsquares.format.print.CardPdf;
import org.magicsquares.format.write.SquareView;

/** What a card shows of a square of order 4: a picture of each kind of pattern that makes its total. */
public final class Cards {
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

    private Cards() {}

    /** No cell is shaded, since that would give the trick away. */
    static byte[] ofMagician(SquareView view) {
        Patterns patterns = Patterns.of(Grid.of(view.numbers().applyTo(view.square())));
        String message = Words.format(
                "Any four numbers of one colour below add up to %d. In all, there are %,d ways to make %1$d from four cells.",
                view.facts().magicConstant(), patterns.ways());
        String subtitle = "For the number " + view.facts().magicConstant();
        return CardPdf.write(view.text(), cell -> false, view.page(), subtitle, message, pictures(patterns));
    }

    /** The lines, and then those patterns that the square has. */
    public static List<CardPdf.Picture> pictures(Patterns patterns) {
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
                patterns.named().stream()
                        .filter(each -> each.name().equals(name))
                        .map(Patterns.Named::cells)
                        .toList())));
        pictures.removeIf(picture -> picture.sets().isEmpty());
        return pictures;
    }
}
