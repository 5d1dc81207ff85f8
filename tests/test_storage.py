import codecs
import errno
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ovillo.errors import OvilloError
from ovillo.storage import (
    Damaged,
    NewerFormat,
    decode,
    load_json,
    read_text,
    require_replaceable,
    save_json,
    write_atomic,
)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp1252"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (codecs.BOM_UTF32_BE, "utf-32-be"),
    ],
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, mark, encoding, line_end):
    (tmp_path / "a").write_bytes(mark + f"año{line_end}5 €{line_end}".encode(encoding))
    assert read_text(tmp_path / "a") == "año\n5 €\n"


@given(st.text(st.characters(codec="utf-8", exclude_characters="\ufeff")))
@example("─" * 300 + " € “ \x1b")
def test_sound_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


@given(st.binary(max_size=40))
@example(b"\x81\xf1")
@example(b"\xff\xfea")
def test_any_bytes_can_be_read(data):
    assert len(decode(data)) <= len(data)


@pytest.mark.parametrize("text", ["comisión del año, 5 €", "«QUÉ» y Núñez", "ñ", "a\n" * 999 + "é"])
def test_windows_1252_is_read_wherever_its_accents_are(text):
    assert decode(text.encode("cp1252")) == text


def test_an_unreadable_file_is_named(tmp_path, language):
    with pytest.raises(OvilloError, match="absent"):
        read_text(tmp_path / "absent")


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_atomic(tmp_path / "a", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OvilloError, match="No space left"):
        write_atomic(tmp_path / "a", "new")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"a": b"old"}


def test_a_reader_never_sees_half_a_write(tmp_path):
    versions = [letter * 100_000 for letter in "abcdefgh"]

    def write_then_read(version):
        write_atomic(tmp_path / "a", version)
        return read_text(tmp_path / "a")

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(write_then_read, versions * 3)) <= set(versions)


def test_a_document_comes_back_with_its_format(tmp_path):
    path = tmp_path / "new" / "a.json"
    save_json(path, {"name": "Núñez"}, version=1)
    assert "Núñez".encode() in path.read_bytes()
    assert load_json(path, version=2) == {"format": 1, "name": "Núñez"}


def test_a_newer_format_is_refused(tmp_path, language):
    save_json(tmp_path / "a.json", {}, version=2)
    with pytest.raises(NewerFormat):
        load_json(tmp_path / "a.json", version=1)


@pytest.mark.parametrize("content", ["", '{"format": 1, "na', "[]", "{}", '{"format": "1"}'])
def test_a_damaged_document_is_called_damaged(tmp_path, content):
    write_atomic(tmp_path / "a.json", content)
    with pytest.raises(Damaged):
        load_json(tmp_path / "a.json", version=1)


@pytest.mark.parametrize("content", [None, b"", b"\r\n", "\n".encode("utf-16"), b'{"format": 1}'])
def test_nothing_or_our_own_output_may_be_replaced(tmp_path, content):
    if content is not None:
        (tmp_path / "a").write_bytes(content)
    require_replaceable(tmp_path / "a", lambda path: bool(load_json(path, 1)), force=False)


@pytest.mark.parametrize("is_ours", [lambda _: False, lambda path: bool(load_json(path, 1))])
def test_anything_else_needs_force(tmp_path, is_ours, language):
    (tmp_path / "a").write_bytes(b"7")
    with pytest.raises(OvilloError, match="--force"):
        require_replaceable(tmp_path / "a", is_ours, force=False)
    with pytest.raises(OvilloError) as refusal:
        require_replaceable(tmp_path / "a", is_ours)
    assert "--force" not in str(refusal.value)
    require_replaceable(tmp_path / "a", is_ours, force=True)
