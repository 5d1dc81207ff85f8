import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lab_driver import chromium
from ovillo.study.questions import bank, say
from ovillo.study.views.study_aids import cheat_sheet
from ovillo.syllabus import notebook_name
from ovillo.translation import t

PATIENCE = {"timeout": 60_000}


def open_the_notebook(lab, language="en"):
    path = Path(language) / notebook_name("14")
    lab.open(path.as_posix())
    lab.run_all()
    return lab.server.folder / path


def bare(words):
    return say(words).replace("`", "")


def on_screen(panel, number, total):
    """Wait for a question and its options, and find it in the bank."""
    expect(panel).to_contain_text(t("quiz.question_of", number=number, total=total), **PATIENCE)
    shown = panel.inner_text()
    (question,) = [each for each in bank() if bare(each.stem) in shown]
    for option in question.options:
        expect(box(panel, option)).to_be_visible(**PATIENCE)
    return question


def box(panel, option):
    return panel.get_by_role("checkbox", name=f". {bare(option.text)}")


def press(panel, name):
    panel.get_by_role("button", name=name, exact=True).click()


def seconds_left(exam):
    minutes, seconds = re.search(r"(\d+):(\d\d)", exam.get_by_role("timer").inner_text()).groups()
    return 60 * int(minutes) + int(seconds)


def test_a_whole_mock_exam_with_a_kernel_restart_half_way(lab):
    notebook = open_the_notebook(lab)
    exam = lab.notebook.locator(".ovillo-exam")
    press(exam, "Start the exam")
    asked = []
    for number in range(1, 21):
        question = on_screen(exam, number, 20)
        asked.append(question)
        picks = [option for option in question.options if option.correct == (number > 3)]
        for option in picks[: len(question.key)]:
            box(exam, option).check()
        expect(exam.get_by_role("button", name=f"{number} ●", exact=True)).to_be_visible(**PATIENCE)
        assert "✓" not in exam.inner_html()
        if number == 2:
            press(exam, "Flag")
        if number == 10:
            before = seconds_left(exam)
            lab.save()
            assert bare(question.stem)[:40] not in notebook.read_text(encoding="utf-8")
            lab.restart_kernel()
            lab.run_all()
            assert on_screen(exam, 10, 20) == question
            expect(box(exam, picks[0])).to_be_checked()
            assert 0 < seconds_left(exam) < before < 40 * 60
        if number < 20:
            press(exam, "Next")
    assert {question.use for question in asked} == {"exam"}

    press(exam, "2 ●⚑")
    for option in on_screen(exam, 2, 20).options:
        if option.correct:
            box(exam, option).check()
    press(exam, "Hand in")
    expect(exam).to_contain_text("You flagged question 2.", **PATIENCE)
    press(exam, "Yes, hand in now")
    expect(exam).to_contain_text("You got 18 of 20 right.", **PATIENCE)
    expect(exam).to_contain_text("Misconception")
    assert lab.errors() == lab.overlapping_text() == []

    link = exam.get_by_role("link").first
    lesson = lab.server.folder / "en" / notebook_name(re.search(r"\d\d", link.inner_text())[0])
    if not lesson.exists():
        lesson.write_bytes(notebook.read_bytes())
    link.click()
    expect(lab.page.get_by_role("tab", name=lesson.name)).to_be_visible(**PATIENCE)


@pytest.mark.parametrize("language", ["es"], indirect=True)
def test_practice_by_keyboard_then_an_exam_that_runs_out_of_time(lab, language):
    open_the_notebook(lab, language)
    quiz = lab.notebook.locator(".ovillo-quiz").first
    keyboard = lab.page.keyboard
    quiz.get_by_role("combobox").focus()
    for number in (1, 2):
        question = on_screen(quiz, number, 5)
        right = tuple(bare(option.text) for option in question.options if option.correct)
        if number == 1:
            while not lab.page.locator(".ovillo-options input:focus").count():
                keyboard.press("Tab")
        else:
            expect(quiz.locator(".ovillo-page").first).to_be_focused(**PATIENCE)
            keyboard.press("Tab")
        expect(quiz.get_by_role("checkbox").first).to_be_focused(**PATIENCE)
        for label in quiz.locator(".ovillo-options label.widget-label-basic:visible").all():
            if label.inner_text().strip().endswith(right):
                keyboard.press("Space")
            keyboard.press("Tab")
        keyboard.press("Space")
        expect(quiz).to_contain_text("Correcto.", **PATIENCE)
        expect(quiz.locator(".ovillo-page").first).to_be_focused(**PATIENCE)
        lab.page.wait_for_timeout(500)  # sooner than this, it would be a double press
        keyboard.press("Tab")
        keyboard.press("Space")

    exam = lab.notebook.locator(".ovillo-exam")
    exam.get_by_role("spinbutton").fill("0.05")
    press(exam, "Empezar el simulacro")
    expect(exam).to_contain_text("El tiempo se terminó a los 0:03", **PATIENCE)
    expect(exam.locator(".ovillo-page")).to_be_focused(**PATIENCE)
    assert lab.errors() == []


def test_the_cheat_sheet_prints_on_one_page(tmp_path, language):
    cheat_sheet(save=tmp_path / "sheet.html")
    with chromium() as browser:
        page = browser.new_page()
        page.goto((tmp_path / "sheet.html").as_uri())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
