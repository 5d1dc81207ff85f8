"""CSV as spreadsheets save it: any usual delimiter, with titles above the headings."""

import csv
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ovillo.base.errors import OvilloError
from ovillo.base.translation import t

DELIMITERS = ",;\t|"

Cells = list[str]


@dataclass(frozen=True)
class Table:
    delimiter: str
    line: int  # of the headings, counted from 1
    headings: Cells
    below: str

    def rows(self, strict: bool = True) -> Iterator[tuple[int, Cells]]:
        """Each row that is not empty, with the line on which it begins."""
        rows = csv.reader(
            io.StringIO(self.below), delimiter=self.delimiter, skipinitialspace=True, strict=strict
        )
        line = self.line + 1
        try:
            for cells in rows:
                if any(map(str.strip, cells)) and cells != self.headings:
                    yield line, cells
                line = self.line + rows.line_num + 1
        except csv.Error as error:
            raise OvilloError(t("storage.bad_quotes", line=line)) from error


def find_table(text: str, known: Callable[[Cells], int]) -> Table | None:
    """The table under whichever of the first lines has the most headings that are `known`."""
    lines = text.split("\n")
    candidates = (
        (
            delimiter,
            number,
            next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True)),
        )
        for number, line in enumerate(lines[:100], 1)
        for delimiter in DELIMITERS
    )
    delimiter, number, cells = max(candidates, key=lambda candidate: known(candidate[2]))
    return Table(delimiter, number, cells, "\n".join(lines[number:])) if known(cells) else None
