import csv
import datetime
import io
from pathlib import Path

import pytest

from ovillo.errors import OvilloError
from ovillo.study.questions import say
from ovillo.study.teacher_questions import reading
from tests.workbooks import save_workbook

FIXTURES = Path(__file__).with_name("fixtures")
SHEET = (FIXTURES / "week3.csv").read_text(encoding="utf-8")
YAML = (FIXTURES / "week3.yaml").read_text(encoding="utf-8")


@pytest.fixture
def saved(tmp_path):
    def save(content, name="week3.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def delimited(delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(csv.reader(io.StringIO(SHEET)))
    return text.getvalue()


def test_a_sheet():
    cap, note, env = reading.load(FIXTURES / "week3.csv")
    assert (cap.id, cap.topic, cap.difficulty, cap.key) == ("week3/cap", "scoped_search", 1, {0})
    assert [option.misconception for option in cap.options] == [None, "bigger_window", None]
    assert note.key == {0, 2}
    assert (env.topic, say(env.stem)) == ("Nuestro código", "¿Dónde se define `AÑO_FISCAL`?")
    assert [say(option.why) for option in env.options] == ["", 'Lo dice la "guía"; fijate ahí.']


def test_yaml_in_both_languages_and_in_one(language):
    cap, note = reading.load(FIXTURES / "week3.yaml")
    assert say(cap.options[0].text) == {"en": "Cap the hits", "es": "Ponerle un tope"}[language]
    assert (say(cap.exhibit), cap.key) == ("grep total\n  3000 matches", {0})
    assert (say(note.options[2].text), note.key) == ("Its line range", {0, 2})


@pytest.mark.parametrize(
    "content",
    [
        SHEET.encode("utf-8-sig"),
        delimited(";").encode("cp1252"),
        delimited("\t").encode("utf-16"),
        "sep=;\n" + delimited(";"),
        "Week 3,,\n,,\n" + SHEET.replace("\n", "\n,,,\n"),
        SHEET.replace("question,A,B,C,answer", " Pregunta ,Opción A,option_b,c,RESPUESTA"),
        SHEET.replace(",02,1,", ",2,1.00,"),
        "```csv\n" + SHEET.replace("Its path", "Its\N{NO-BREAK SPACE}path") + "```\n",
    ],
    ids=["mark", "Excel", "Unicode text", "sep", "title", "headings", "numbers", "pasted"],
)
def test_a_sheet_reads_the_same_however_it_was_saved(content, saved):
    assert reading.load(saved(content)) == reading.load(FIXTURES / "week3.csv")


def test_a_sheet_in_two_languages_with_a_gap_among_the_options(saved, language):
    path = saved("question (en),pregunta (es),A,B,C en,C es,answer\nWhich?,¿Cuál?,1,,two,dos,C\n")
    (question,) = reading.load(path)
    expected = {"en": ["Which?", "1", "two"], "es": ["¿Cuál?", "1", "dos"]}[language]
    assert [say(question.stem), *(say(option.text) for option in question.options)] == expected
    assert question.key == {1}


def test_yaml_options_stay_as_typed(saved):
    path = saved("- {stem: '?', options: [no, 1.10, 12:30, 007], answer: [a]}", "q.yml")
    (question,) = reading.load(path)
    assert [say(option.text) for option in question.options] == ["no", "1.10", "12:30", "007"]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("q.csv", ",,B,", ",,C,", 'line 4: the answer "C" must be one or more of the letters A, B'),
        ("q.csv", ",,B,", ",,2,", 'line 4: the answer "2"'),
        ("q.csv", ",,B,", ",,,", "line 4: no option is marked correct"),
        ("q.csv", ",,B,", ",,AB,", "line 4: every option"),
        ("q.csv", "note,notes,2", "cap,notes,2", "line 3: this repeats the id"),
        ("q.csv", "notes,2", "notes,4", "line 3: the difficulty must be"),
        ("q.csv", "The whole file", "Its path", "line 3: two options"),
        ("q.csv", "Its path", "Its path, in full", "line 3: there are more cells"),
        ("q.csv", "Which two belong in a finding?", "", "line 3: the question has no text"),
        ("q.yaml", "correct: true", "corect: true", 'line 2: "corect" does not belong'),
        ("q.yaml", "    difficulty: 1", "    option: x", 'line 2: "option" does not belong'),
        ("q.yaml", "correct: true", "correct: maybe", "line 2: option A has"),
        ("q.yaml", "Its path,", "Path: line,", "line 17: line 20 should be a text"),
        ("q.yaml", "    difficulty: 1", "    answer: B", "line 2: the answer is given both"),
    ],
)
def test_a_faulty_question_is_named_and_stops_the_file(name, old, new, message, saved):
    path = saved({"q.csv": SHEET, "q.yaml": YAML}[name].replace(old, new), name)
    assert reading.check(path).problems[0].startswith(message)
    with pytest.raises(OvilloError, match=message):
        reading.load(path)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("q.xlsx", b"PK\x03\x04\x00\x00\xff\xfe", "cannot be read as a table"),
        ("q.csv", "", "no row of headings"),
        ("q.csv", "question,A,B,answer\n", "no questions"),
        ("q.csv", "question,Option 0,Option 1,answer\n", "counts from 0"),
        ("q.csv", "question,A,B,Option B,answer\n", "given twice"),
        ("q.csv", 'question,A,B,answer\n"Which?,x,y,A\nAnd?,x,y,B\n', "line 2: a cell opens"),
        ("q.yaml", "questions:\n  - stem: a\n    stem: b\n", 'line 3 .*"stem" is given twice'),
        ("q.yaml", "- stem: `x` is what?\n", "line 1 is not valid YAML"),
        ("q.yaml", "just words", "no questions"),
    ],
)
def test_a_file_that_is_not_questions_gets_one_message(name, content, message, saved):
    with pytest.raises(OvilloError, match=message):
        reading.check(saved(content, name))


def test_remarks_point_out_giveaways_without_stopping_the_file(saved):
    rows = "".join(f"Q{n}?,No,None of the above,B,Because.,\n" for n in range(5))
    found = reading.check(saved(f"question,A,B,answer,why,author\n{rows}"))
    assert (len(found.questions), found.problems) == (5, [])
    for expected in ('"author" was ignored', "line 6: the options keep their order", "in 5 of 5"):
        assert any(expected in remark for remark in found.remarks)


@pytest.mark.parametrize("kind", ["csv", "yaml"])
def test_the_manuals_examples_are_faultless(kind, saved):
    manual = (Path(__file__).parents[3] / "docs/questions.md").read_text(encoding="utf-8")
    example = manual.partition(f"```{kind}\n")[2].partition("```")[0]
    found = reading.check(saved(example, f"example.{kind}"))
    assert [question.key for question in found.questions] == [{0}, {0, 2}]
    assert found.problems == found.remarks == []


@pytest.mark.parametrize(
    "headings",
    [
        "Question Text,Choice A,Choice B,Correct Option",
        "Question,Option 1,Option 2,Correct Answer",
        "questionText,option1,option2,answer_key",
        "Pregunta,Alternativa A),Alternativa B),Opción correcta",
        "Question - max 120 characters,Answer 1 - short,Answer 2 (optional),Correct answer(s)",
        "Consigna,1,2,Respuesta",
    ],
)
def test_usual_headings(headings, saved):
    (question,) = reading.load(saved(f"Question #,{headings}\n7,What first?,Grow,Cap,B"))
    assert (say(question.stem), question.key) == ("What first?", {1})
    assert [say(option.text) for option in question.options] == ["Grow", "Cap"]


def test_a_right_answer_beside_wrong_ones(saved):
    sheet = "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nWhich?,B,A,C"
    (question,) = reading.load(saved(sheet))
    options = [(say(option.text), option.correct) for option in question.options]
    assert options == [("B", True), ("A", False), ("C", False)]


def test_another_programs_heading_gives_way_to_the_kits(saved):
    found = reading.check(saved("Category,topic,question,A,B,1,answer,Wrong\nx,y,Which?,p,q,r,A,s"))
    assert [(each.topic, len(each.options)) for each in found.questions] == [("y", 2)]
    assert found.remarks[:3] == [f'"{name}" was ignored.' for name in ("Category", "1", "Wrong")]


def test_a_ninth_option_is_not_dropped_in_silence(saved):
    headings = ",".join(f"Option {number}" for number in range(1, 10))
    found = reading.check(saved(f"question,{headings},answer\nWhich?,p,q,r,s,t,u,v,w,x,1"))
    assert found.problems == ["line 2: a question needs 2 to 8 options."]


@pytest.mark.parametrize(("word", "level"), [("Easy", 1), ("MEDIA", 2), ("difícil", 3)])
def test_a_difficulty_in_words(word, level, saved):
    assert reading.load(saved(SHEET.replace("notes,2", f"notes,{word}")))[1].difficulty == level


def test_yaml_options_under_their_letters(saved):
    (question,) = reading.load(
        saved("- {question: '?', choices: {A: p, B: q}, answer: q}", "q.yml")
    )
    assert question.key == {1}


def test_an_id_that_the_first_release_gave_is_the_same(saved):
    (question,) = reading.load(
        saved("question,A,B,C,answer\nWhich helps?,Notes,Subagents,Both A and B,A")
    )
    assert question.id == "week3/018d56b7"


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook(kind, language):
    code, truth = reading.load(Path(__file__).parents[2] / f"fixtures/workbooks/questions.{kind}")
    assert say(code.stem) == "What does it print?\nfor n in (7, 8):\n    print(n)"
    assert [say(option.text) for option in code.options] == ["7", "7, then 8", "15"]
    assert (code.key, code.difficulty, truth.key, truth.difficulty) == ({1}, 1, {0}, 3)
    assert say(truth.options[0].text) == {"en": "True", "es": "Verdadero"}[language]


def test_every_sheet_is_read_and_what_a_spreadsheet_retyped_is_named(tmp_path):
    headings = ["Question", "A", "B", "Answer", "Why"]
    sheets = {
        "Help": [["Fill in the other sheets"]],
        "One": [headings, ["How much?", 0.25, "Half", 0.25, "So."]],
        "Two": [[], headings, ["Which fraction?", datetime.date(2026, 1, 2), "1/3", "B", "So."]],
    }
    found = reading.check(save_workbook(tmp_path / "q.ods", sheets))
    assert [question.key for question in found.questions] == [{0}]
    assert found.problems[0].startswith(
        'sheet "Two", row 3: under "A" the spreadsheet stored a date'
    )
    assert found.remarks[0] == '"Help" was ignored.'
    assert found.remarks[1].startswith(
        'sheet "One", row 2: the number under "A" will be shown as 0.25'
    )


def test_a_spreadsheets_error_among_the_options_is_remarked_on(saved):
    found = reading.check(saved("question,A,B,answer\nWhich flag?,#¿NOMBRE?,None at all,B"))
    assert found.remarks[0].startswith('line 2: under "A" is #¿NOMBRE?')


def test_a_space_before_a_question_is_not_indentation(saved):
    (question,) = reading.load(saved('question,A,B,answer\n" What?\nif a:\n b()",p,q,A'))
    assert say(question.stem) == "What?\nif a:\n b()"
