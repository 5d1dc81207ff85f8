import gzip
import html
import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from ovillo import lab
from ovillo.cli.main import main
from ovillo.errors import OvilloError
from ovillo.study.questions import bank, say

SHEET = Path(__file__).parents[1] / "study/teacher_questions/fixtures/week3.csv"
RELEASED = Path(__file__).parents[1] / "study/fixtures/87eabf3"
WRITERS = [*(f"export --format {kind}" for kind in ("json", "gift", "anki")), "paper"]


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


@pytest.mark.parametrize(("flag", "left_out"), [("", 60), ("--all", 0)])
def test_a_deck_does_not_spoil_the_mock_exams(quiz, flag, left_out):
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


def test_check_says_which_columns_and_which_key_it_read(quiz, capsys):
    Path("q.csv").write_text("Question Text,Option 1,B,Answer\nWhich?,cd,ls,cd", encoding="utf-8")
    assert quiz("check q.csv") == 0
    assert capsys.readouterr().out.splitlines()[:2] == [
        "Columns read (line 1): Question Text = question; Option 1 = option A; B; Answer.",
        "line 2: Which? Options: 2. Answer: A (cd)",
    ]


@pytest.mark.parametrize("writer", WRITERS)
def test_only_an_empty_file_or_untouched_output_is_replaced(quiz, writer, capsys):
    command, out = f"{writer} --questions week3.csv --out out.html", Path("out.html")
    out.touch()
    assert (quiz(command), quiz(f"{command} --lang es"), quiz(f"{command} --lang en")) == (0, 0, 0)
    ours = read(out)
    for theirs in (ours.replace("Its path", "Its place"), read(SHEET), '{"format": 1}'):
        out.write_text(theirs, encoding="utf-8")
        assert (quiz(command), read(out)) == (2, theirs)
        assert "--force" in capsys.readouterr().err
        assert (quiz(f"{command} --force"), read(out)) == (0, ours)


def test_a_paper_is_not_written_if_its_key_cannot_be(quiz):
    Path("exam-key.html").write_text("my own key", encoding="utf-8")
    assert quiz("paper --out exam.html") == 2
    assert (read("exam-key.html"), Path("exam.html").exists()) == ("my own key", False)


@pytest.mark.parametrize(
    ("writer", "name"), list(zip(WRITERS, ["json", "gift", "anki", "html"], strict=True))
)
def test_what_the_first_release_wrote_may_hold_edits_and_so_needs_force(quiz, writer, name):
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    command = f"{writer} --questions week3.csv --out own-es.{name}"
    assert (quiz(command), quiz(f"{command} --force"), quiz(command)) == (2, 0, 0)


def test_the_first_releases_export_of_the_bank_can_still_be_asked(quiz):
    Path("bank.json").write_bytes(gzip.decompress((RELEASED / "bank-en.json.gz").read_bytes()))
    assert quiz("check bank.json") == 0


def test_an_export_does_not_replace_a_paper(quiz):
    assert quiz("paper --questions week3.csv --out exam.html") == 0
    assert quiz("export --format gift --questions week3.csv --out exam.html") == 2


def test_the_cheat_sheet_replaces_only_itself(quiz):
    for _ in range(2):
        lab.cheat_sheet(save="sheet.html")
    with pytest.raises(OvilloError, match="Choose another name"):
        lab.cheat_sheet(save="week3.csv")
    assert read("week3.csv") == read(SHEET)


def test_a_teacher_is_told_that_moodle_would_shuffle(quiz, capsys):
    Path("q.csv").write_text("id,question,A,B,C,answer\n7,?,p,q,Both A and B,C", encoding="utf-8")
    assert quiz("export --format gift --questions q.csv --out q.gift") == 0
    assert capsys.readouterr().err.endswith("in these questions: q/7.\n")


@pytest.mark.parametrize("writer", ["paper", "export --format gift", "export --format anki"])
@pytest.mark.parametrize("stem", ["What?\nif a:\n    b()", "What?\n```py\nif a:\n    b()\n```"])
def test_code_keeps_its_indentation(quiz, writer, stem):
    Path("q.csv").write_text(f'question,A,B,answer\n"{stem}","if c:\n  d()",q,A', encoding="utf-8")
    assert quiz(f"{writer} --questions q.csv --out q.html") == 0
    page = read("q.html").replace("\\", "")
    kept = re.findall(r"white-space:pre-wrap[^>]*>(?:What\?<br>)?(.*?)</", page)
    assert kept == ["if a:<br>    b()", "if c:<br>  d()"]


def test_a_key_names_its_paper(quiz):
    titles = set()
    for options in ("", "--questions week3.csv", "--count 5"):
        quiz(f"paper --out exam.html {options}")
        paper, key = (read(n).partition("</title>")[0] for n in ("exam.html", "exam-key.html"))
        titles.add(title := paper.partition("<title>")[2])
        assert key.endswith(f"Answer key: {title}")
    assert len(titles) == 3
