package org.magicsquares.web.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLEncoder;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Client.Reply;
import org.magicsquares.PrintedPage;

class PrintingTest {
    private static final String TITLE = "Zoë's <b>&50% \\x_1 Σοφία Иван";

    private final Client service = Application.with();

    @ParameterizedTest
    @ValueSource(strings = {"/squares?n=3", "/squares/birthday?date=2001-01-01", "/puzzles?n=3"})
    void aTitleIsPrintedAsItWasTypedOrRefusedByName(String route) throws IOException {
        assertThat(text(service.get(route + "&format=pdf" + title(TITLE)))).contains(TITLE);
        assertThat(service.get(route + "&format=pdf" + title("中")).problem(400)).contains("The title", "'中'");
        assertThat(service.get(route + "&format=pdf" + title("a".repeat(121))).problem(400))
                .contains("at most 120");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/squares?n=3", "/squares/birthday?date=2001-01-01", "/puzzles?n=3"})
    void invisibleCharactersLeaveNoMark(String route) throws IOException {
        assertThat(text(service.get(route + "&format=pdf" + title("\u202aZau\u00adber\u200dei\u200e ♥\ufe0f"))))
                .contains("Zauberei ♥");
    }

    @ParameterizedTest
    @CsvSource({"魔, 30, 11", "魔。, 20, 5", "👩‍👧, 20, 11", "🇯🇵, 20, 11", "W, 30, 12"})
    void anSvgTitleWrapsByWidthBetweenWholeCharacters(String character, int count, int perLine) {
        String svg = service.get("/squares?n=3&format=svg" + title(character.repeat(count)))
                .text();
        assertThat(StringUtils.substringsBetween(svg, "bold\">", "<"))
                .startsWith(character.repeat(perLine))
                .allMatch(line -> line.replace(character, "").isEmpty());
    }

    @Test
    void aTitleStaysTextInSvgAndTex() throws Exception {
        byte[] svg = service.get("/squares?n=3&format=svg" + title(TITLE)).bytes();
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(svg))
                        .getDocumentElement()
                        .getTextContent())
                .contains(TITLE);
        assertThat(service.get("/squares?n=3&format=tex" + title("50% \\input{a}"))
                        .text())
                .contains("50\\%")
                .doesNotContain("\\input");
    }

    @Test
    void anyGridIsRenderedWithTheTotalsOfItsFullLines() throws IOException {
        String grid = "2x+1,?\n-3,1/2";
        assertThat(service.post("/squares/render?format=csv", grid).text()).isEqualTo("2x+1,\n-3,1/2\n");
        assertThat(text(service.post("/squares/render?totals=true", grid))).contains("2x+1", "−3", "2x−2");
    }

    @Test
    void aSheetTakesInstructionsAndCanLeaveOutItsKey() throws IOException {
        String sheet = "/puzzles?n=3&numbers=integers&seed=1&format=pdf&instructions=Use+a+well-sharpened+pencil";
        assertThat(text(service.get(sheet))).contains("Use a well-sharpened pencil", "answer key", "−6");
        assertThat(text(service.get(sheet + "&key=false"))).doesNotContain("answer key");
    }

    @Test
    void aBankHasItsLabel() throws IOException {
        String sheet = "/puzzles?n=3&count=2&format=pdf";
        assertThat(StringUtils.countMatches(text(service.get(sheet + "&bank=true")), "Missing numbers"))
                .isEqualTo(2);
        assertThat(text(service.get(sheet))).doesNotContain("Missing numbers");
        assertThat(text(service.get(sheet + "&bank=true&numbers=expressions"))).contains("Missing expressions");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/squares?n=9", "/squares/birthday?date=2001-01-01", "/puzzles?n=8"})
    void everyRouteFitsSixByNine(String route) throws IOException {
        byte[] pdf = service.get(route + "&format=pdf&paper=6x9" + title("Wide ".repeat(24)))
                .bytes();
        for (PrintedPage page : PrintedPage.allOf(pdf)) {
            assertThat(page.paper()).isEqualTo(new Rectangle2D.Float(0, 0, 432, 648));
            assertThat(page.grids()).isNotEmpty();
            page.expectMargins(18, 18, 18);
        }
    }

    @Test
    void aPageHoldsAtMostOrderForty() throws IOException {
        assertThat(text(service.get("/squares?n=40&format=pdf"))).contains("spring-blocks", "1600");
        assertThat(service.get("/squares?n=41&format=pdf").problem(422)).contains("40");
    }

    private static String title(String text) {
        return "&title=" + URLEncoder.encode(text, UTF_8);
    }

    private static String text(Reply pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf.bytes())) {
            return new PDFTextStripper().getText(document);
        }
    }
}
