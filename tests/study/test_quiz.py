import html
import json
import re
from pathlib import Path

import ipywidgets
import pytest

from ovillo import lab
from ovillo.errors import OvilloError
from ovillo.study import progress
from ovillo.study.questions import bank, letters, misconceptions, say
from ovillo.study.views.screen import Screen
from ovillo.syllabus import notebook_name
from ovillo.translation import t
from ovillo.ui.plain import plain
from tests.study.exams import answer_rightly, begun

SHEET = Path(__file__).parents[1] / "study/teacher_questions/fixtures/week3.csv"
PANELS = {
    "quiz": lambda: lab.quiz("06"),
    "diagnostic": lab.diagnostic,
    "practice": lambda: lab.practice(count=200),
    "review": lambda: lab.review(early=True),
    "exam": lab.exam,
    "progress": lab.progress,
}


def saved(panel):
    return panel._repr_mimebundle_()["text/html"]


def sent(widget):
    """All that the browser is given for a widget, hidden parts included."""
    children = getattr(widget, "children", ())
    return json.dumps(widget.get_state(), ensure_ascii=False) + "".join(map(sent, children))


def mentions(page, words):
    longest = max(re.split(r"[`\"'<>&$\n\\]", say(words)), key=len)
    return longest in page


def tick(panel, chosen):
    for index in chosen:
        panel.options.boxes[index].value = True


def main(panel):
    return panel.buttons[panel.offered[0]]


def wrong(question):
    return [at for at, each in enumerate(question.options) if not each.correct][: len(question.key)]


def test_the_answer_reaches_the_page_only_after_a_response(language):
    quiz = lab.quiz("06")
    question = quiz.current
    tick(quiz, wrong(question))
    before = sent(quiz) + saved(quiz)
    assert all(mentions(before, option.text) for option in question.options)
    assert not any(mentions(before, option.why) for option in question.options)
    assert "✓" not in before
    main(quiz).click()
    belief = misconceptions()[question.options[wrong(question)[0]].misconception]
    assert all(mentions(sent(quiz), option.why) for option in question.options)
    assert mentions(sent(quiz), belief.remedy)
    assert notebook_name(belief.lesson) in sent(quiz)


@pytest.mark.parametrize("name", PANELS)
def test_what_a_notebook_saves_does_not_depend_on_progress(name, capsys):
    fresh = saved(PANELS[name]())
    progress.record_exercise("anything", True)
    for activity in (lab.quiz("06"), lab.diagnostic()):
        lab.answer(activity, "?")
    begun(count=20).reply("finish")
    begun()
    assert saved(PANELS[name]()) == fresh


@pytest.mark.parametrize("name", PANELS)
def test_exam_questions_are_nowhere_before_the_first_exam(name):
    panel = PANELS[name]()
    page = saved(panel) + sent(panel)
    assert not any(mentions(page, each.stem) for each in bank() if each.use == "exam")


def test_practice_gets_the_questions_of_each_exam_that_is_handed_in():
    for held_back in (60, 40, 20):
        exam = begun()
        assert len(lab.practice(count=200).questions) == len(bank()) - held_back
        exam.reply("finish")
    assert len(lab.practice(count=200).questions) == len(bank())


def test_an_exams_result_says_how_many_questions_were_repeats(language):
    exam = lab.exam(count=2, questions=SHEET)
    exam.reply("start")
    assert t("exam.no_repeats") in exam.reply("finish")
    met = {answer.question for answer in progress.read().answers}
    exam.reply("start")
    for number, response in enumerate(progress.read().running.responses, 1):
        if response.question.id in met:
            answer_rightly(exam, number)
    assert t("exam.repeats", count=1, total=2, right=1) in exam.reply("finish")


def test_checking_too_few_options_asks_again_and_records_nothing():
    quiz = lab.practice("notes", questions=SHEET)
    for chosen in ([], [0]):
        tick(quiz, chosen)
        main(quiz).click()
        assert "Choose 2 answers" in quiz.notice.text.value
    assert progress.read().answers == []
    tick(quiz, [1, 2])
    assert [box.value for box in quiz.options.boxes[:3]] == [False, True, True]


def test_presses_that_queue_for_a_busy_kernel_skip_nothing():
    quiz = lab.quiz("06")
    for number, question in enumerate(quiz.questions, 1):
        tick(quiz, question.key)
        for button in (main(quiz), main(quiz), quiz.buttons["dont_know"]):
            button.click()
        assert plain(quiz.page.view).startswith(f"✓ Right.\nQuestion {number} of")
        for button in (main(quiz), main(quiz)):
            button.click()
        assert quiz.notice.text.value == lab.quiz("06").notice.text.value
    assert f"You got {number} of {number} right." in plain(quiz.page.view)
    assert len(progress.read().answers) == number


def test_handing_in_can_be_called_off():
    exam = lab.exam(count=2)
    for name in ("start", "next", "next", "hand_in", "go_back"):
        exam.buttons[name].click()
    assert (progress.read().exams[-1].running, progress.read().exams[-1].position) == (True, 1)
    assert t("exam.final") not in sent(exam)


def test_what_is_left_is_named_by_its_numbers(language):
    exam = lab.exam(count=3)
    for reply in ("start", "2"):
        exam.reply(reply)
    assert exam.reply("flag").endswith(
        {
            "en": "Questions 1, 2, 3 are still to answer. You flagged question 2.",
            "es": "Falta responder las preguntas 1, 2, 3. Marcaste la pregunta 2.",
        }[language]
    )


@pytest.mark.parametrize("late_press", [None, "next", "flag", "hand_in"])
def test_a_running_exam_leaves_the_screen_after_a_reset(monkeypatch, language, late_press):
    monkeypatch.setattr(Screen, "follow", staticmethod((watched := []).append))
    exam = lab.exam(count=2)
    exam.buttons["start"].click()
    for _ in range(2):
        exam.buttons["hand_in"].click()
    watched[0]()
    assert t("exam.final") in sent(exam)  # nothing has changed, so the question stands

    lab.progress(reset=True)
    if late_press:
        exam.buttons[late_press].click()
    watched[0]()

    assert exam.options.layout.display == exam.clock.layout.display == "none"
    assert t("exam.title") in exam.page.view.html
    assert t("exam.final") not in sent(exam)


def test_the_menu_changes_the_topic_of_practice():
    quiz = lab.practice()
    menu = next(each for each in quiz.children if isinstance(each, ipywidgets.Dropdown))
    menu.value = "compaction"
    assert {question.topic for question in quiz.questions} == {"compaction"}


@pytest.mark.parametrize(
    ("missed", "suggested"),
    [((), ["09", "10", "14"]), ((1, 5), ["02", "06"]), (range(9), ["01"])],
)
def test_the_diagnostic_suggests_where_to_go(missed, suggested):
    quiz = lab.diagnostic()
    for number, question in enumerate(quiz.questions):
        if number in missed:
            quiz.buttons["dont_know"].click()
        else:
            tick(quiz, question.key)
            main(quiz).click()
        main(quiz).click()
    assert re.findall(r"^Lesson (\d\d)", plain(quiz.page.view), re.MULTILINE) == suggested


def test_a_whole_quiz_in_plain_text(capsys, language):
    quiz = lab.quiz(6)
    lab.answer(quiz)
    assert say(quiz.current.stem) in capsys.readouterr().out
    with pytest.raises(OvilloError, match="Z"):
        lab.answer(quiz, "Z")
    for question in quiz.questions:
        lab.answer(quiz, letters(question.key).lower())
    total = len(quiz.questions)
    assert t("quiz.score", right=total, asked=total) in capsys.readouterr().out
    with pytest.raises(OvilloError):
        lab.answer(quiz, "A")


def test_a_whole_exam_in_plain_text_gives_nothing_away_until_the_end(capsys, language):
    exam = lab.exam(questions=SHEET)
    lab.answer(exam, t("exam.word_start"))
    keys = [letters(each.question.key) for each in progress.read().exams[-1].responses]
    for reply in (t("exam.word_flag"), 2, keys[1], keys[2], 1):
        lab.answer(exam, reply)
    during = capsys.readouterr().out
    assert t("exam.flagged_one", numbers=1) in during
    assert "✓" not in during
    lab.answer(exam, t("exam.word_finish"))
    assert t("quiz.score", right=2, asked=3) in capsys.readouterr().out


def test_a_teachers_question_stays_text_and_comes_back_without_its_file(tmp_path):
    path = tmp_path / "own.csv"
    tag = "<img src=x>"
    columns = "question,topic,exhibit,A,B,answer,why,misconception B"
    path.write_text(f"{columns}\n{tag},{tag},{tag},{tag},no,A,{tag},{tag}\n", encoding="utf-8")
    quiz = lab.practice(questions=path)
    tick(quiz, wrong(quiz.current))
    for _ in range(3):
        page = sent(quiz.page) + sent(quiz.options) + saved(quiz)
        assert tag not in page
        assert html.escape(tag) in page
        main(quiz).click()
    path.unlink()
    assert say(lab.review(early=True).current.stem) == tag


def test_code_in_an_option_keeps_its_lines_in_a_label(tmp_path):
    path = tmp_path / "own.csv"
    path.write_text('question,A,B,answer,shuffle\n?,"```\nif a < b:\n  c()\n```",q,A,no', "utf-8")
    label = lab.practice(questions=path).options.boxes[0].description
    assert label == "<strong>A.</strong>\nif a &lt; b:\n  c()"


def test_reset_waits_for_confirmation():
    progress.record_exercise("anything", True)
    panel = lab.progress()
    panel.buttons["reset"].click()
    panel.buttons["keep"].click()
    assert progress.exercise_results()
    panel.buttons["reset"].click()
    panel.buttons["confirm"].click()
    assert not progress.exercise_results()
    progress.record_exercise("anything", True)
    lab.progress(reset=True)
    assert not progress.exercise_results()


def test_a_prediction_is_acknowledged_and_not_recorded(language):
    panel = lab.predict("Will `a < b`?", ["Yes", "No"])
    panel.children[1].boxes[1].value = True
    assert t("quiz.predicted") in sent(panel)
    assert "a &lt; b" in saved(panel)
    assert progress.read().answers == []


def test_the_glossary_gives_each_term_in_both_languages(language):
    row = next(line for line in plain(lab.glossary()).splitlines() if "manifest |" in line)
    assert "manifiesto |" in row
