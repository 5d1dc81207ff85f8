"""`ovillo search` and `ovillo cite`, run as a user runs them."""

import json
import os
import subprocess
import sys

import pytest

from ovillo.techniques.findings import fingerprint

ANSWER = """\
# Findings

- `HOLD_MINUTES` is set in rates.py:1.
- `hold_expiry` is at **./rates.py:4–5**
- See [the function](rates.py#L4-L5), or rates.py, lines 4 to 5.
- `CobroTardio` está en `facturación vieja\\cobros.py:6`
- `hold_expiry` is at rates.py:1
- `HoldRepository` is at rates.py:4
- The retry is at rates.py:90
- The queue is in queue.py:3
- The rest is in ../answer.md:1
- The job runs at 10:30 against http://localhost:8080/health with a 3:1 ratio.
"""
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture
def ovillo(untidy):
    def run(*arguments, lang="en", locale=None):
        program = [sys.executable, "-c", "from ovillo.cli.main import main; main()"]
        return subprocess.run(
            [*program, *arguments, "--repo", "repo", "--lang", lang],
            cwd=untidy.root.parent,
            env=os.environ | (locale or {"PYTHONUTF8": "1"}),
            capture_output=True,
            encoding="utf-8",
        )

    return run


def test_search_prints_one_json_document(ovillo):
    done = ovillo("search", "HOLD_MINUTES", "--max-hits", "1", "--json")
    assert json.loads(done.stdout) == {
        "hits": [{"path": "export.sql", "line": 2, "text": "SELECT HOLD_MINUTES FROM settings;"}],
        "truncated": True,
        "left_out": 2,
        "files_left_out": 1,
        "skipped": {},
    }


def test_search_reports_what_it_left_out_and_keeps_code_as_text(ovillo, make_repo):
    make_repo({"a.txt": "\x1b[2J[bold]HOLD_", ".env": "HOLD_TOKEN=1"})
    done = ovillo("search", "HOLD_", "--max-hits", "1", lang="es")
    assert (done.returncode, done.stdout) == (0, "a.txt:1:\\x1b[2J[bold]HOLD_\n")
    assert "3 (archivos: 2)" in done.stderr
    assert "posibles secretos: 1" in done.stderr


def test_search_can_put_the_definition_first(ovillo):
    done = ovillo("search", "HOLD_MINUTES", "--max-hits", "1", "--best-first")
    assert done.stdout == "rates.py:1:HOLD_MINUTES = 23\n"


def test_search_works_in_an_ascii_locale(ovillo):
    done = ovillo("search", "comisión", locale=ASCII_LOCALE)
    assert (done.returncode, done.stderr) == (0, "")
    assert "vieja/cobros.py:2:" in done.stdout


def test_cite_checks_an_answer_in_order(ovillo, tmp_path):
    (tmp_path / "answer.md").write_text(ANSWER, encoding="utf-8-sig", newline="\r\n")
    done = ovillo("cite", "answer.md", "--json")
    rows = json.loads(done.stdout)["citations"]
    assert done.returncode == 1
    assert [(row["path"], row["start"], row["end"], row["status"]) for row in rows] == [
        ("rates.py", 1, 1, "ok"),
        *[("rates.py", 4, 5, "ok")] * 3,
        ("facturación vieja/cobros.py", 6, 6, "ok"),
        ("rates.py", 1, 1, "moved"),
        ("rates.py", 4, 4, "mismatch"),
        ("rates.py", 90, 90, "out_of_range"),
        ("queue.py", 3, 3, "missing_file"),
        ("../answer.md", 1, 1, "outside_repo"),
    ]
    assert [row["range_only"] for row in rows[:4]] == [False, False, True, True]
    assert "Only the range was checked" in rows[2]["why"]


def test_cite_says_what_it_could_not_check(ovillo, tmp_path):
    lines = ["# Notes", "- `HOLD_MINUTES = 45` (rates.py:1)", "- Ask Billing", "- cobros.py @ 6"]
    (tmp_path / "mine.md").write_text("\n".join(lines), encoding="utf-8")
    found = json.loads(ovillo("cite", "mine.md", "--json").stdout)
    assert [(row["line"], row["value"]) for row in found["citations"]] == [(2, "23")]
    assert found["uncited"] == [{"line": 3, "text": "Ask Billing"}]
    assert found["unread"] == [{"line": 4, "text": "cobros.py @ 6"}]
    shown = ovillo("cite", "mine.md", lang="es").stdout
    assert "HOLD_MINUTES = 23, no 45" in shown
    assert "La línea 3 no tiene cita" in shown
    assert "La línea 4 indica un lugar" in shown


def test_cite_catches_a_note_gone_stale(ovillo, make_repo, tmp_path):
    note = f"- `HOLD_MINUTES = 23` (rates.py:1@{fingerprint(['HOLD_MINUTES = 23'])})\n"
    (tmp_path / "notes.md").write_text(note, encoding="utf-8")
    assert ovillo("cite", "notes.md").returncode == 0
    make_repo({"rates.py": "HOLD_MINUTES = 45\n"})
    done = ovillo("cite", "notes.md")
    assert (done.returncode, done.stdout.split()[0]) == (1, "stale")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["search", "f(", "--regex"], "not a valid regular expression"),
        (["cite", "absent.md"], "Could not read absent.md"),
        (["cite", "answer.docx"], "not a plain text file"),
    ],
)
def test_bad_input_gets_one_line(ovillo, tmp_path, arguments, cause):
    (tmp_path / "answer.docx").write_bytes(b"PK\3\4\0\0")
    done = ovillo(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
