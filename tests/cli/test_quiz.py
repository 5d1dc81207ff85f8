import html
import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from ovillo.cli.main import main
from ovillo.study.questions import bank, say

SHEET = Path(__file__).parents[1] / "study/teacher_questions/fixtures/week3.csv"


@pytest.fixture
def quiz(monkeypatch, tmp_path):
    """Runs `ovillo quiz` in a folder that holds week3.csv, and gives its exit status."""
    shutil.copy(SHEET, tmp_path)
    monkeypatch.chdir(tmp_path)

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["ovillo", "quiz", *arguments.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code

    return run


def read(name):
    return Path(name).read_text(encoding="utf-8")


def test_json_holds_the_whole_bank_in_the_language_asked_for(quiz):
    assert quiz("export --format json --out bank.json --lang es") == 0
    questions = json.loads(read("bank.json"))["questions"]
    assert [each["stem"] for each in questions] == [each.stem["es"] for each in bank()]
    assert questions[0]["options"][0].keys() >= {"text", "correct", "why"}


@pytest.mark.parametrize(("flag", "left_out"), [("", 20), ("--all", 0)])
def test_a_deck_does_not_spoil_the_first_mock_exam(quiz, flag, left_out):
    assert quiz(f"export --format anki --out deck.txt {flag}") == 0
    assert read("deck.txt").count("\novillo-en-") == len(bank()) - left_out


def test_check_exits_with_0_1_or_2(quiz, capsys):
    assert quiz("check week3.csv") == 0
    Path("bad.csv").write_text(read("week3.csv").replace(",,B,", ",,,"), encoding="utf-8")
    assert quiz("check bad.csv") == 1
    assert "line 4" in capsys.readouterr().out
    assert quiz("check missing.csv") == 2
    assert "missing.csv" in capsys.readouterr().err


def test_an_export_never_replaces_the_teachers_file(quiz):
    assert quiz("export --format gift --questions week3.csv --out ./week3.csv") == 2
    assert read("week3.csv") == read(SHEET)


def test_the_key_marks_the_paper(quiz, language):
    assert quiz(f"paper --out exam.html --lang {language}") == 0
    sections = re.findall("<section>(.*?)</section>", read("exam.html"), re.DOTALL)
    keys = re.findall(r"\d+\. <b>([A-E, ]+)</b>", read("exam-key.html"))
    assert len(sections) == 20
    assert "✓" not in read("exam.html")
    for section, key in zip(sections, keys, strict=True):
        text = html.unescape(re.sub("<[^>]*>", "", re.sub("</?code[^>]*>", "`", section)))
        (question,) = [each for each in bank() if say(each.stem) in text]
        assert question.use != "exam"
        for option in question.options:
            marked = any(f"{letter}. {say(option.text)}" in text for letter in key.split(", "))
            assert marked == option.correct


def test_a_seed_decides_the_version_of_a_paper(quiz):
    for name, seed in {"a": 1, "b": 1, "c": 2}.items():
        assert quiz(f"paper --out {name}.html --questions week3.csv --seed {seed}") == 0
    a, b, c = (read(f"{name}.html").partition("<section>")[2] for name in "abc")
    assert a == b != c
