package org.magicsquares.service.upload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.magicsquares.format.read.xlsx.RawWorkbook;

/**
 * Lets the fuzzer change a workbook's XML, since changing the bytes of a zip only breaks the zip. An input that starts with
 * "&lt;" is the inside of a sheet. After a "~" come the shared strings, and after another the styles.
 */
final class WorkbookInputs {
    private static final List<String> SEEDS = List.of("""
            <cols><col min='2' max='2' hidden='1'/></cols><sheetData>
            <row r='1'><c r='A1' t='s'><v>0</v></c></row>
            <row r='3' hidden='1'><c r='A3' t='s'><v>1</v></c><c t='inlineStr'><is><r><t>x+1</t></r></is></c></row>
            <row><c><v>3</v></c><c><v>9.0999999999999996</v></c><c r='XFD4'/></row>
            </sheetData><mergeCell ref='A1:XFD1'/>
            ~<si><t>Title</t></si><si><t>7/3</t><rPh><t>a</t></rPh></si>""", """
            <sheetData><row r='2'><c r='B2' s='1'><v>8</v></c><c s='1'/><c s='1'/></row>
            <row><c r='B3' s='1'/><c s='1'><v>5</v></c><c s='1'/></row>
            <row><c r='B4' s='1'/><c s='1'/><c s='1'><v>2</v></c></row></sheetData>
            ~~<borders><border/><border><left style='thin'/><right style='thin'/></border></borders>
            <cellXfs><xf/><xf borderId='1'/></cellXfs>""", """
            <sheetData><row><c><v>1</v></c><c/><c><v>2</v></c><c/></row><row><c/><c/><c/><c/></row>
            <row><c/><c/><c><v>4</v></c></row></sheetData>
            <mergeCell ref='A1:B2'/><mergeCell ref='C1:D2'/><mergeCell ref='A3:B4'/><mergeCell ref='C3:D4'/>""", """
            <sheetData><row><c><f t='array' ref='A1:A2'>C1:C2</f><v>7.40000000000001</v></c><c s='1'><v>1.25</v></c></row>
            <row><c s='2'><v>0.5</v></c><c t='str'><f t='shared' si='0'/><v>4</v></c></row></sheetData>
            ~~<numFmt numFmtId='164' formatCode='[Red]?/12'/><cellXfs><xf/><xf numFmtId='12'/><xf numFmtId='164'/></cellXfs>""", """
            <sheetData><row><c><f>1+1</f></c><c t='e'><v>#N/A</v></c></row>
            <row><c t='b'><v>1</v></c><c s='0'><v>46000</v></c></row></sheetData>
            ~~<cellXfs><xf numFmtId='14'/></cellXfs>""");

    /** An input's length chooses its route, so each seed is written at this many lengths. */
    private static final int ROUTES = 3;

    private WorkbookInputs() {}

    static boolean isXml(byte[] input) {
        return input.length > 0 && input[0] == '<';
    }

    static byte[] packed(byte[] input) throws IOException {
        String[] parts = (new String(input, UTF_8) + "~~").split("~", -1);
        return new RawWorkbook(parts[0]).strings(parts[1]).styles(parts[2]).packed();
    }

    static void writeSeeds(Path corpus) throws IOException {
        for (int seed = 0; seed < SEEDS.size(); seed++) {
            for (int spaces = 0; spaces < ROUTES; spaces++) {
                Files.writeString(corpus.resolve("sheet" + seed + "-" + spaces), SEEDS.get(seed) + " ".repeat(spaces));
            }
        }
    }
}
