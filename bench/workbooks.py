"""Workbooks that cost far more to read than their size suggests. Nearly all hold a magic square of order 3."""

import io
import random
import struct
import zipfile
from collections.abc import Callable

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml"
MB = 1_000_000


def numbers(rows: list[list[int]]) -> str:
    return "".join(
        f'<row r="{r}">' + "".join(f"<c><v>{value}</v></c>" for value in row) + "</row>"
        for r, row in enumerate(rows, 1)
    )


SQUARE = numbers([[8, 1, 6], [3, 5, 7], [4, 9, 2]])


def workbook(
    rows: str = "",
    *,
    square: str = SQUARE,
    before: str = "",
    after: str = "",
    strings: str = "",
    styles: str = "",
    sheets: int = 1,
    sheet_part: str = "worksheets/sheet1.xml",
    picture: bytes = b"",
) -> bytes:
    """`rows` follow the square, and `before` and `after` surround them all. Style 1 is a fill."""
    related = {"worksheet": sheet_part, "sharedStrings": "sharedStrings.xml", "styles": "styles.xml"}
    types = "".join(f'<Override PartName="/xl/{at}" ContentType="{CONTENT}.{of}+xml"/>' for of, at in related.items())
    links = "".join(f'<Relationship Id="{of}" Type="{RELATION}/{of}" Target="{at}"/>' for of, at in related.items())
    tabs = "".join(f'<sheet name="S{k}" r:id="worksheet"/>' for k in range(sheets))
    formats = f'<xf numFmtId="0"/><xf numFmtId="0" fillId="1"/>{styles}'
    parts = {
        "[Content_Types].xml": f"<Types>{types}</Types>",
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{RELATION}"><sheets>{tabs}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/styles.xml": f"<styleSheet {MAIN}><cellXfs>{formats}</cellXfs></styleSheet>",
        "xl/sharedStrings.xml": f'<sst {MAIN} uniqueCount="2000000000">{strings}</sst>',
        f"xl/{sheet_part}": f"<worksheet {MAIN}>{before}<sheetData>{square}{rows}</sheetData>{after}</worksheet>",
        "xl/media/image1.png": picture,
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def row(cells: str) -> str:
    return f'<row r="9">{cells}</row>'


def rows(count: int, cells: str) -> str:
    """In `cells`, # stands for the row's number."""
    return "".join(f'<row r="{r}">{cells.replace("#", str(r))}</row>' for r in range(9, 9 + count))


def text(address: str, words: str) -> str:
    return f'<c r="{address}" t="inlineStr"><is><t>{words}</t></is></c>'


def merges(*ranges: str) -> str:
    return "<mergeCells>" + "".join(f'<mergeCell ref="{each}"/>' for each in ranges) + "</mergeCells>"


def namespaces(count: int) -> str:
    return " ".join(f'xmlns:b{k}="u"' for k in range(count))


def far_fills_round_the_square() -> bytes:
    fills = '<row><c r="XFD1" s="1"/></row>' * 1_000
    return workbook(square=fills + SQUARE.replace('<row r="', '<row r="100') + fills)


def with_entries(count: int, extra_fields: int) -> bytes:
    """With more entries in its zip, which are empty but for the fields of their headers."""
    packed = io.BytesIO(workbook())
    with zipfile.ZipFile(packed, "a") as archive:
        for k in range(count):
            entry = zipfile.ZipInfo(str(k))
            entry.extra = b"".join(struct.pack("<HH", 0xB000 + field, 0) for field in range(extra_fields))
            archive.writestr(entry, b"")
    return packed.getvalue()


def fullest() -> bytes:
    """Near each limit on what is held: the packed size, the strings, the styles and the order."""
    return workbook(
        square=numbers([[r * 1000 + c for c in range(1000)] for r in range(1000)]),
        strings="<si><t>a</t></si>" * 240_000,
        styles="<xf/>" * 800_000,
        picture=random.Random(1).randbytes(13 * MB),
    )


COSTLY: dict[str, Callable[[], bytes]] = {
    "far fills": lambda: workbook(rows(2_000, '<c r="XFD#" s="1"/>')),
    "far fills round it": far_fills_round_the_square,
    "many far fills": lambda: workbook(rows(90_000, '<c r="XFD#" s="1"/>')),
    "far words": lambda: workbook(rows(90_000, text("XFD#", "note"))),
    "far dashes": lambda: workbook(rows(2_000, text("XFC#", "-") + text("XFD#", "-"))),
    "far numbers": lambda: workbook(rows(90_000, '<c r="XFD#"><v>1</v></c>')),
    "far merge": lambda: workbook(rows(2_000, '<c r="XFD#" s="1"/>'), after=merges("XFD9:XFD2008")),
    "merged title": lambda: workbook(row(text("A9", "Title") + '<c s="1"/>' * 16_383), after=merges("A9:XFD9")),
    "merge off the grid": lambda: workbook(after=merges("A9:ZZZZZ9")),
    "many merges": lambda: workbook(after=merges(*["A9:XFD9"] * 2 * MB)),
    "cell off the grid": lambda: workbook(row('<c r="ZZZZZZ9"><v>1</v></c>')),
    "row off the grid": lambda: workbook('<row r="2147483647"><c><v>1</v></c></row>'),
    "hidden columns": lambda: workbook(
        before='<dimension ref="A1:ZZZZZZ999999999"/><cols>'
        + "".join(f'<col min="{k}" max="{k}" hidden="1"/>' for k in range(5, 2_800_000, 2))
        + "</cols>"
    ),
    "long text": lambda: workbook(row(text("A9", "ж" + "a" * 60 * MB))),
    "long text in runs": lambda: workbook(row(text("A9", ("a" * 999 + "</t><t>") * 60_000))),
    "long shared text": lambda: workbook(row('<c t="s"><v>0</v></c>'), strings=f"<si><t>{'a' * 4 * MB}</t></si>"),
    "long value": lambda: workbook(row(f"<c><v>{'1' * 60 * MB}</v></c>")),
    "long values": lambda: workbook(rows(1_900, f"<c><v>{'1' * 32_000}</v></c>")),
    "long formula": lambda: workbook(row(f"<c><f>{'A' * 60 * MB}</f><v>1</v></c>")),
    "long attribute": lambda: workbook(row(f'<c x="{"a" * 60 * MB}"/>')),
    "long comment": lambda: workbook(f"<!--{'a' * 60 * MB}-->"),
    "long row": lambda: workbook(row("<c><v>1</v></c>" * 4 * MB)),
    "one address": lambda: workbook(row('<c r="A9"/>' * 5 * MB)),
    "empty rows": lambda: workbook("<row/>" * 10 * MB),
    "deep tags": lambda: workbook(before="<a>" * 8 * MB + "</a>" * 8 * MB),
    "many names": lambda: workbook(before="".join(f"<a{k}/>" for k in range(5 * MB))),
    "many namespaces": lambda: workbook(before=f"<a {namespaces(190)}/>" * 21_000),
    "many tags": lambda: workbook(before="<a/>" * 16 * MB),
    "missing string": lambda: workbook(row('<c t="s"><v>2000000000</v></c>')),
    "repeated string": lambda: workbook(
        rows(90_000, '<c t="s"><v>0</v></c>' * 20), strings=f"<si><t>{'word ' * 6_000}</t></si>"
    ),
    "shared formula": lambda: workbook(
        row(
            f'<c><f t="shared" si="0" ref="A9:XFD9">{"A1+" * 10_000}1</f><v>1</v></c>'
            + '<c><f t="shared" si="0"/><v>1</v></c>' * 16_000
        )
    ),
    "array formulas": lambda: workbook(rows(90_000, '<c t="str"><f t="array" ref="A#">B1</f><v>no</v></c><c s="1"/>')),
    "one part many sheets": lambda: workbook(before="<a/>" * MB, sheets=50_000),
    "sheet elsewhere": lambda: workbook(before="<a/>" * 2 * MB, sheet_part="grid.bin"),
    "many entries": lambda: with_entries(180_000, 0),
    "many zip fields": lambda: with_entries(2, 16_000),
    "too many zip fields": lambda: with_entries(120, 16_000),
    "fullest": fullest,
}
