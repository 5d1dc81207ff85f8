"""What a student sees after the teacher mends a file, or hands out another."""

import shutil
from pathlib import Path

import pytest

from ovillo import lab
from ovillo.study import database, progress, spacing
from ovillo.study.questions import LETTERS, say
from ovillo.translation import t
from ovillo.ui.plain import plain

HEADINGS = "question,A,B,C,answer\n"
FIRST = "What first?,Cap,Grow,Read,B\n"
OTHER = "And then?,Cite,Guess,Stop,A\n"


@pytest.fixture(autouse=True)
def beside_the_notebook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def hand_out(*rows, name="week3.csv"):
    Path(name).write_text(HEADINGS + "".join(rows), encoding="utf-8")
    return name


def answer(quiz, *texts):
    """Choose one of these texts where it is offered."""
    while not quiz.is_over:
        offered = [say(option.text) for option in quiz.current.options]
        quiz.reply(next((LETTERS[offered.index(text)] for text in texts if text in offered), "?"))


def in_review(early=True):
    questions = lab.review(early).questions
    return {say(q.stem): [say(o.text) for o in q.options if o.correct] for q in questions}


@pytest.mark.parametrize(
    ("mended", "right"),
    [
        ("What first?,Cap,Grow,Read,A\n", "Cap"),
        ("What first?,Grow,Cap,Read,B\n", "Cap"),
        ("What first?,Cap the hits,Grow,Read,A\n", "Cap the hits"),
    ],
)
@pytest.mark.parametrize("chose", ["Cap", "Grow"])
def test_a_corrected_key_is_due_at_once_whatever_was_answered(mended, right, chose, monkeypatch):
    answer(lab.practice(questions=hand_out(FIRST, OTHER)), chose, "Cite")
    hand_out(mended, OTHER)
    monkeypatch.chdir(Path.cwd().parent)
    assert in_review(early=False) == {"What first?": [right]}
    review = lab.review()
    assert t("quiz.corrected", count=1) in plain(review.page.view)
    assert t("quiz.corrected", count=1) in str(review)
    answer(review, right)
    assert in_review(early=False) == {}
    assert progress.read().answers[-1].correct


def test_a_mended_typo_brings_nothing_back():
    answer(lab.practice(questions=hand_out(FIRST)), "Grow")
    hand_out(FIRST.replace("Grow", "Grow it"))
    assert in_review() == {}


def test_a_second_download_under_another_name_is_not_undone_by_the_first():
    answer(lab.practice(questions=hand_out(FIRST, OTHER)))
    lab.practice(questions=hand_out(FIRST.replace("B\n", "A\n"), name="week3 (1).csv"))
    for _ in range(2):
        assert in_review() == {"What first?": ["Cap"]}


def test_a_question_in_two_files_follows_the_one_that_it_was_answered_in():
    answer(lab.practice(questions=hand_out(FIRST)))
    lab.practice(questions=hand_out(FIRST, OTHER, name="all.csv"))
    hand_out(FIRST.replace("B\n", "A\n"))
    assert in_review() == {"What first?": ["Cap"]}


def test_a_question_that_was_taken_out_leaves_review():
    answer(lab.practice(questions=hand_out(FIRST, OTHER)))
    hand_out(OTHER)
    assert in_review() == {"And then?": ["Cite"]}


def test_a_new_file_under_an_old_name_withdraws_nothing():
    answer(lab.practice(questions=hand_out(FIRST)))
    answer(lab.practice(questions=hand_out(OTHER)))
    assert in_review().keys() == {"What first?", "And then?"}


def test_a_file_that_became_faulty_is_named_and_its_copies_serve(language):
    answer(lab.practice(questions=hand_out(FIRST)))
    hand_out(FIRST.replace("B\n", "Z\n"))
    assert in_review() == {"What first?": ["Grow"]}
    assert "week3.csv" in str(lab.review())


def test_a_quiz_left_open_does_not_bring_the_old_key_back():
    open_quiz = lab.practice(questions=hand_out(FIRST))
    lab.practice(questions=hand_out(FIRST.replace("B\n", "A\n")))
    Path("week3.csv").unlink()
    answer(open_quiz)
    assert in_review() == {"What first?": ["Cap"]}


def test_questions_that_were_only_loaded_are_not_in_review():
    lab.practice(questions=hand_out(FIRST))
    hand_out(FIRST.replace("B\n", "A\n"))
    assert (in_review(), progress.own_questions()) == ({}, [])


def test_progress_from_the_first_release_gets_the_correction_and_the_order():
    shutil.copy(Path(__file__).parents[1] / "fixtures/87eabf3/progress.sqlite", database.location())
    assert in_review() == {"Which helps?": ["Notes"]}
    hand_out("Which helps?,Notes,Subagents,Both A and B,C\n")
    assert in_review() == {"Which helps?": ["Both A and B"]}
    (appointment,) = spacing.schedule(progress.read())
    assert (appointment.question.key, appointment.question.shuffle) == ({2}, False)


def test_a_running_exam_is_marked_by_the_corrected_key():
    exam = lab.exam(questions=hand_out(FIRST))
    exam.reply("start")
    shown = [say(option.text) for option in progress.read().exams[-1].responses[0].question.options]
    exam.reply(LETTERS[shown.index("Cap")])
    lab.exam(questions=hand_out(FIRST.replace("B\n", "A\n"))).reply("finish")
    assert [each.correct for each in progress.read().answers] == [True]


def test_an_exam_on_other_questions_is_announced(language):
    kit, own = t("exam.from_kit"), t("exam.from_file", name="week3")
    lab.exam().reply("start")
    exam = lab.exam(questions=hand_out(FIRST))
    exam.buttons["next"].click()
    for shown in (str(exam), plain(exam.page.view)):
        assert t("exam.other_running", found=kit, wanted=own) in shown
    assert t("exam.other_result", found=kit, wanted=own) in exam.reply("finish")
    begun = exam.reply("start")
    assert "What first?" in begun and own not in begun
    assert t("exam.other_running", found=own, wanted=kit) in str(lab.exam())
    assert t("exam.from_earlier", name="week3") in str(lab.exam(questions=hand_out(OTHER)))
