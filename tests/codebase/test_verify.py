from dataclasses import replace

import pytest

from ovillo.base.citations import Citation
from ovillo.codebase.verify import Status, explain, fingerprint, relocate, verify


def as_read(repo, start, end, symbol=None):
    lines = repo.lines("rates.py")[start - 1 : end]
    return Citation("rates.py", start, end, symbol, fingerprint(lines))


@pytest.mark.parametrize(
    ("citation", "status"),
    [
        (Citation("rates.py", 1, 5), "ok"),
        (Citation("rates.py", 5, 5, "HOLD_MINUTES"), "ok"),
        (Citation("rates.py", 1, 1, "hold_expiry"), "moved"),
        (Citation("rates.py", 1, 1, "HOLD"), "mismatch"),
        (Citation("rates.py", 1, 1, None, "00000000"), "stale"),
        (Citation("rates.py", 0, 1), "out_of_range"),
        (Citation("rates.py", 5, 6, None, "00000000"), "out_of_range"),
        (Citation("rates.py", 5, 4), "out_of_range"),
        (Citation("queue.py", 3, 3), "missing_file"),
        (Citation("facturación vieja", 1, 1), "missing_file"),
        (Citation(".env", 1, 1, "TOKEN"), "missing_file"),
        (Citation("../answer.md", 1, 1), "outside_repo"),
    ],
    ids=str,
)
def test_each_status_is_given_and_explained(untidy, make_repo, citation, status, language):
    make_repo({".env": "TOKEN=1"})
    assert verify(untidy, citation) == status
    assert (relocate(untidy, citation) is not None) == (status == "moved")
    assert "None" not in explain(untidy, citation)


def test_a_constant_edited_in_place_is_stale(untidy):
    repo, citation = untidy.scratch(), as_read(untidy, 1, 1, "HOLD_MINUTES")
    assert verify(repo, citation) is Status.OK
    repo.write("rates.py", repo.text("rates.py").replace("23", "45"))
    assert verify(repo, citation) is Status.STALE


def test_lines_pushed_down_are_followed(untidy):
    repo, citation = untidy.scratch(), as_read(untidy, 4, 5, "hold_expiry")
    repo.write("rates.py", "import os\n\n" + repo.text("rates.py"))
    assert verify(repo, citation) is Status.MOVED
    assert relocate(repo, citation) == replace(citation, start=6, end=7)
    assert "rates.py:6-7" in explain(repo, citation)


def test_a_symbol_is_followed_to_its_definition(untidy):
    moved = relocate(untidy, Citation("rates.py", 4, 4, "HOLD_MINUTES"))
    assert moved == Citation("rates.py", 1, 1, "HOLD_MINUTES")


def test_a_good_fingerprint_does_not_excuse_a_wrong_name(untidy):
    assert verify(untidy, as_read(untidy, 1, 1, "HoldRepository")) is Status.MISMATCH


def test_stored_fingerprints_keep_their_meaning():
    assert fingerprint(["abc"]) == fingerprint(["abc \r"]) == "ba7816bf"  # SHA-256 of "abc"
    assert len({fingerprint(lines) for lines in (["ab"], ["a", "b"], [" ab"])}) == 3
