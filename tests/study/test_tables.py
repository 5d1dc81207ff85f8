import random
import shutil
import zipfile
from pathlib import Path

import pytest

from ovillo.errors import OvilloError
from ovillo.study.tables import read_tables
from tests.workbooks import SPACES, save_workbook

WORKBOOKS = Path(__file__).parents[1] / "fixtures/workbooks"


def read(path):
    return read_tables(path, lambda cells: "Apellido" in cells)


@pytest.mark.parametrize("name", ["class.xls", "class.csv", "class"])
def test_a_workbook_is_known_by_its_content_and_hidden_sheets_are_left_out(tmp_path, name):
    (table,) = read(Path(shutil.copy(WORKBOOKS / "roster.xlsx", tmp_path / name)))
    assert (table.sheet, table.headings.line) == ("Class", 3)
    assert table.rows[1] == (6, ["1002", "Li ", "Bo", ""])


def test_text_that_is_named_as_a_workbook_is_read_as_text(tmp_path):
    (tmp_path / "class.xls").write_text("Apellido\tNombre\nLi\tBo", encoding="utf-16")
    assert read(tmp_path / "class.xls")[0].rows == [(2, ["Li", "Bo"])]


def test_a_password_is_named_as_the_cause(tmp_path, language):
    plain = save_workbook(tmp_path / "plain.ods", {})
    entry = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>"
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(tmp_path / "class.ods", "w") as new:
        new.writestr("mimetype", old.read("mimetype"))
        new.writestr(
            "META-INF/manifest.xml", f"<manifest:manifest {SPACES}>{entry}</manifest:manifest>"
        )
    with pytest.raises(OvilloError, match={"en": "by a password", "es": "contraseña"}[language]):
        read(tmp_path / "class.ods")


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook_that_was_cut_short_gets_a_message_or_is_whole(tmp_path, kind, monkeypatch):
    monkeypatch.setenv("RUST_BACKTRACE", "0")
    whole = WORKBOOKS / f"roster.{kind}"
    data, messages = whole.read_bytes(), 0
    for size in random.Random(1).sample(range(8, len(data)), 40):
        (cut := tmp_path / f"cut.{kind}").write_bytes(data[:size])
        try:
            assert read(cut) == read(whole)
        except OvilloError as error:
            messages += "cannot be read as a table" in str(error)
    assert messages >= 10
