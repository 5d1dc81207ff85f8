"""What the teacher is shown of the class."""

import pytest

from ovillo.classroom import gradebook, insight
from ovillo.classroom.gradebook import Gradebook, QuizAnswer, Student
from ovillo.classroom.grading import choose_exercises, grade
from ovillo.classroom.hand_in import submit
from ovillo.classroom.synthetic import synthetic_class
from ovillo.classroom.views.class_report import class_report, report
from ovillo.errors import OvilloError
from ovillo.study import progress
from ovillo.study.questions import Response
from ovillo.study.teacher_questions.reading import load
from tests.classroom.made_up import notebook, write

OWN = """\
id,topic,question,A,B,misconception B,answer
1,House rules,Who reviews a <b> change?,A peer,Nobody,Review is optional,A
2,House rules,Where do the logs go?,To the file,To the chat,,A
"""


def test_the_report_counts_students_and_first_tries():
    def student(name, status, *answers):
        quiz = [
            {"question": q, "topic": "notes", "correct": not wrong, "misconceptions": wrong}
            for q, wrong in answers
        ]
        verdicts = {"x": {"status": status, "case": "an empty file"}}
        return {"name": name, "status": "graded", "verdicts": verdicts, "quiz": quiz}

    belief = ["just_randomness"]
    book = gradebook.Gradebook(
        seed=1,
        exercises=[{"id": "x", "lesson": "02", "core": True}],
        lessons=["02", "06"],
        students=[
            student("A", "failed", ("1", belief), ("2", belief), ("1", [])),
            student("B", "passed", ("1", []), ("1", ["blame_the_model"])),
            student("C", "unsolved"),
        ],
    )
    assert insight.commonest_misconceptions(book) == [("just_randomness", 1)]
    assert insight.to_teach_again(book) == [
        insight.Weakness("06", passed=0, tried=0, right=1, answered=3),
        insight.Weakness("02", passed=1, tried=2, right=0, answered=0),
    ]
    assert "an empty file" in report(book).html


def test_with_no_class_the_report_says_that_it_is_synthetic(language, tmp_path):
    assert {"en": "is synthetic", "es": "es sintético"}[language] in class_report().html
    assert synthetic_class() == synthetic_class()
    with pytest.raises(OvilloError, match="ovillo grade"):
        class_report(tmp_path / "grades.csv")


@pytest.mark.parametrize(
    ("lessons", "source", "again"),
    [(["06"], "lesson", ["06"]), (["00"], "lesson", []), (["06"], "diagnostic", [])],
)
def test_only_a_lesson_that_was_assigned_and_taught_is_recommended(lessons, source, again):
    quiz = [{"question": "notes-01", "topic": "notes", "correct": False, "source": source}]
    student = {"name": "A", "status": "graded", "quiz": quiz}
    book = gradebook.Gradebook(seed=1, exercises=[], lessons=lessons, students=[student])
    assert [each.lesson for each in insight.to_teach_again(book)] == again
    assert ("06_notes.ipynb" in report(book).html) == bool(again)


def test_the_teachers_own_questions_come_back_in_the_report(tmp_path):
    first, second = load(write(tmp_path / "week3.csv", OWN))
    write(tmp_path / "work/a.ipynb", notebook("def keep_going(): ..."))
    for name, chosen in {"Ana": 1, "Bo": 1, "Cy": 0}.items():
        progress.reset()
        progress.record_response(Response(first, frozenset([chosen])), "practice")
        progress.record_response(Response(second, second.key), "practice")
        submit(tmp_path / "work", name, tmp_path / "in" / f"{name}.zip")
    book = grade(tmp_path / "in", exercises=choose_exercises("0"))
    assert [
        (q.stem, q.right, q.answered, q.misconception) for q in insight.own_questions(book)
    ] == [
        ("Who reviews a <b> change?", 1, 3, "Review is optional"),
        ("Where do the logs go?", 3, 3, ""),
    ]
    assert insight.commonest_misconceptions(book) == [("Review is optional", 2)]
    assert insight.to_teach_again(book) == [insight.Weakness("House rules", 0, 0, 4, 6)]
    shown = report(book).html
    assert "Who reviews a &lt;b&gt; change?" in shown
    assert "Correct this belief: Review is optional" in shown


def test_a_corrected_file_saved_under_another_name_counts_once():
    def student(*answers):
        quiz = [QuizAnswer(question=q, stem=stem, correct=ok) for q, stem, ok in answers]
        return Student(name="x", status="graded", quiz=quiz)

    students = [
        student(("week3/cap", "Cap?", False), ("week3 (1)/cap", "Cap, then?", True)),
        student(("week3 (1)/cap", "Cap?", True), ("week3/0a", "Options mended", True)),
        student(("week3 (1)/0b", "Options mended", True), ("week3/1a", "Which?", True)),
        student(("week3/1b", "Which?", True), ("week4/cap", "Cap?", True)),
    ]
    tallies = insight.own_questions(Gradebook(seed=1, exercises=(), students=students))
    assert sorted((each.stem, each.right, each.answered) for each in tallies) == [
        *[("Cap?", 1, 1), ("Cap?", 1, 2), ("Options mended", 2, 2)],
        *[("Which?", 1, 1), ("Which?", 1, 1)],
    ]
