"""Tables as people save them: a workbook, or text with any usual delimiter, under any titles."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ovillo import storage
from ovillo.errors import OvilloError
from ovillo.translation import t

DELIMITERS = ",;\t|"
#: How far down the headings are looked for.
TITLE_LINES = 100

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods begin, and how .xls does
_WEB_PAGE = re.compile(r"\s*<(!doctype|\?xml|html|head|meta|style|table|div)\b", re.IGNORECASE)
_BLANK = re.compile(r"[\s:|=+-]*")  # a rule drawn under the headings is as good as empty

Cells = list[str]
#: How many of a row's cells are headings that the reader knows, or 0 if it heads no table.
Known = Callable[[Cells], int]


class StoredNumber(str):
    """A workbook's cell that holds a fraction. Its format is not read, so 25% arrives as 0.25."""


class StoredDate(str):
    """A workbook's cell that holds a date or a time. What was typed, such as 1/2, is gone."""


class StoredTruth(str):
    """A workbook's TRUE or FALSE, which a spreadsheet shows in its own language."""


class TableRow(NamedTuple):
    line: int  # on which it begins, counted from 1
    cells: Cells


@dataclass(frozen=True)
class Table:
    """The rows that are not empty. Text has no `sheet`, and a workbook has no `delimiter`.

    Where no headings were found there are none, and each line of text is one cell.
    """

    headings: TableRow
    rows: list[TableRow]
    sheet: str = ""
    delimiter: str = ""

    def place(self, line: int) -> str:
        """Where a row is, in words."""
        return t("tables.row" if self.sheet else "tables.line", sheet=self.sheet, line=line)


def read_tables(path: Path, known: Known, strict: bool = True) -> list[Table]:
    """A text file's table, or one for each visible sheet of a workbook, whatever the file's name.

    The headings are whichever of the first rows has the most that are `known`. Unless `strict`,
    a quotation mark may be out of place, so long as it does not swallow the lines below.
    """
    data = storage.read_bytes(path)
    if data.startswith(_WORKBOOKS):
        return [_from_sheet(name, rows, known) for name, rows in _sheets(path, data)]
    text = as_typed(storage.text_of(data))
    if not storage.is_plain_text(text) or _WEB_PAGE.match(text):
        raise OvilloError(t("tables.not_a_table", path=path))
    return [_from_text(path, [f"{line}\n" for line in text.split("\n")], known, strict)]


def as_typed(text: str) -> str:
    """Undo what copying from a web page or a chat adds: no-break spaces and a code fence."""
    text = _plain_letters(text).rstrip("\x1a\0")
    return re.sub(r"\A(\s*)```\w*(\n.*\n)```\s*\Z", r"\1\2", text, flags=re.DOTALL)


def _plain_letters(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")


def _below(headings: TableRow, rows: Iterable[TableRow]) -> list[TableRow]:
    """Without the empty rows, and without the headings where a new page repeats them."""
    filled = (row for row in rows if not _BLANK.fullmatch("".join(row.cells)))
    return [row for row in filled if row.line > headings.line and row.cells != headings.cells]


def _from_text(path: Path, lines: list[str], known: Known, strict: bool) -> Table:
    def first_row(at: int, delimiter: str) -> TableRow:
        opening = [line[:10_000] for line in lines[at : at + 10]]  # a heading may hold line breaks
        return TableRow(
            at + 1, next(csv.reader(opening, delimiter=delimiter, skipinitialspace=True))
        )

    starts = range(min(len(lines), TITLE_LINES))
    candidates = (
        (first_row(at, delimiter), delimiter) for at in starts for delimiter in DELIMITERS
    )
    headings, delimiter = max(candidates, key=lambda candidate: known(candidate[0].cells))
    if not known(headings.cells):
        return _headless(TableRow(number, [line.strip()]) for number, line in enumerate(lines, 1))
    rows = _parse(path, [*lines, "\n"], headings.line, delimiter, strict)
    return Table(headings, _below(headings, rows), delimiter=delimiter)


def _parse(
    path: Path, lines: list[str], line: int, delimiter: str, strict: bool
) -> Iterator[TableRow]:
    """The rows from `line` on."""
    above = line - 1
    rows = csv.reader(lines[above:], delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in rows:
            written = lines[line - 1 : above + rows.line_num]
            if strict or len(written) > 1:
                list(csv.reader(written, delimiter=delimiter, skipinitialspace=True, strict=True))
            yield TableRow(line, cells)
            line += len(written)
    except csv.Error as error:
        raise OvilloError(t("tables.bad_quotes", path=path, line=line)) from error


def _headless(rows: Iterable[TableRow], sheet: str = "") -> Table:
    return Table(TableRow(0, []), _below(TableRow(0, []), rows), sheet)


def _from_sheet(name: str, rows: list[TableRow], known: Known) -> Table:
    headings = max(rows[:TITLE_LINES], key=lambda row: known(row.cells), default=TableRow(0, []))
    if not known(headings.cells):
        return _headless(rows, name)
    return Table(headings, _below(headings, rows), name)


def _sheets(path: Path, data: bytes) -> list[tuple[str, list[TableRow]]]:
    import python_calamine as calamine

    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids = {
            sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for sheet in book.sheets_metadata
            if sheet.visible == calamine.SheetVisibleEnum.Visible
            and sheet.typ == calamine.SheetTypeEnum.WorkSheet
        }
    except BaseException as error:
        # Damage can make the library panic, which is no `Exception` and has no name to import.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        fault = "tables.password" if _has_password(path) else "tables.not_a_table"
        raise OvilloError(t(fault, path=path)) from error
    return [
        (name, [TableRow(line, list(map(_as_text, cells))) for line, cells in enumerate(grid, 1)])
        for name, grid in grids.items()
    ]


def _has_password(path: Path) -> bool:
    """The library says so only when it is given a path, and goes by its ending."""
    import python_calamine as calamine

    try:
        calamine.CalamineWorkbook.from_path(path).close()
    except BaseException as error:
        return isinstance(error, calamine.PasswordError)
    return False


def _as_text(cell: object) -> str:
    match cell:
        case str():
            return _plain_letters(cell).replace("\r\n", "\n").replace("\r", "\n")
        case bool():
            return StoredTruth(str(cell).upper())
        case int() | float():
            return str(int(cell)) if cell % 1 == 0 else StoredNumber(f"{cell:.15g}")
    return StoredDate(cell)
