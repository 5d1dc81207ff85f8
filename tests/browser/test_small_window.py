"""Studying at 800 by 700, with the file browser open as it is at launch."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

import build_notebooks
from ovillo.study.questions import LETTERS, bank, say
from ovillo.translation import t

PATIENCE = {"timeout": 60_000}
A_GLANCE = 450  # milliseconds. Two presses closer than this are one double press

UNCOVERED = """element => {
  const box = element.getBoundingClientRect()
  return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
}"""
CRAMPED = """notebook => [...notebook.querySelectorAll('.jp-OutputArea td')].filter(cell => {
  const room = cell.closest('.jp-OutputArea-output').getBoundingClientRect()
  const box = cell.getBoundingClientRect()
  return box.right > room.right + 1 || (cell.innerText.length > 40 && box.width < 140)
}).map(cell => cell.innerText)"""


def run(lab, *sources, language="en"):
    sources = [f"from ovillo import lab; lab.start({language!r})", *sources]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    notebook.metadata.kernelspec = build_notebooks.KERNEL
    nbformat.write(notebook, lab.server.folder / "en/small.ipynb")
    lab.page.set_viewport_size({"width": 800, "height": 700})
    lab.open("en/small.ipynb")
    lab.page.evaluate("() => { jupyterapp.shell.expandLeft() }")
    lab.run_all()


def in_view(lab, text):
    expect(text).to_be_in_viewport(**PATIENCE)
    lab.page.wait_for_function(UNCOVERED, arg=text.element_handle(), **PATIENCE)


def turned_to(lab, panel, words):
    expect(panel).to_contain_text(words, **PATIENCE)
    expect(panel.locator(".ovillo-page").first).to_be_focused(**PATIENCE)
    in_view(lab, panel.get_by_text(words).first)


def right_letters(panel):
    shown = panel.inner_text()
    labels = panel.locator(".ovillo-options label.widget-label-basic:visible").all_inner_texts()

    def plain(text):
        return " ".join(text.replace("`", "").split())

    (question,) = [each for each in bank() if plain(say(each.stem)) in plain(shown)]
    right = [plain(say(option.text)) for option in question.options if option.correct]
    return [
        letter.lower()
        for letter, label in zip(LETTERS, labels, strict=False)
        if plain(label).removeprefix(f"{letter}. ") in right
    ]


def test_a_mock_exam_by_keyboard(lab):
    run(lab, "lab.exam()", "lab.review(early=True)", "lab.progress()", "lab.glossary()")
    exam, keyboard = lab.notebook.locator(".ovillo-exam"), lab.page.keyboard
    clock = exam.locator(".ovillo-clock")
    exam.get_by_role("spinbutton").focus()
    keyboard.press("Tab")
    keyboard.press("Enter")
    for number in range(1, 21):
        turned_to(lab, exam, f"Question {number} of 20")
        in_view(lab, clock)
        if number == 1:  # left blank, after keys that would cut the cell or turn it into text
            keyboard.type("xm")
            for _ in range(25):
                keyboard.press("Tab")
            in_view(lab, clock)
            exam.get_by_role("button", name="Next").focus()
            lab.page.wait_for_timeout(A_GLANCE)
        else:
            keyboard.type("".join(right_letters(exam)))
        keyboard.press("Enter")
    expect(exam.get_by_role("button", name="Yes, hand in now")).to_be_focused(**PATIENCE)
    in_view(lab, exam.get_by_text("Question 1 is still to answer. "))
    lab.page.wait_for_timeout(A_GLANCE)
    keyboard.press("Enter")
    turned_to(lab, exam, "You got 19 of 20 right.")

    lab.page.wait_for_timeout(A_GLANCE)
    keyboard.type("ab\n")
    for panel in (".ovillo-quiz", ".ovillo-progress"):
        expect(lab.notebook.locator(panel)).to_contain_text("then or later: 1.", **PATIENCE)
    expect(exam).to_contain_text("You got 19 of 20 right.")
    expect(lab.notebook.locator(".jp-CodeCell")).to_have_count(5)
    assert lab.notebook.evaluate(CRAMPED) == []
    assert lab.errors() == lab.overlapping_text() == []

    keyboard.press("Escape")
    keyboard.press("b")
    expect(lab.notebook.locator(".jp-CodeCell")).to_have_count(6)


def test_feedback_bars_and_the_cheat_sheet_by_mouse(lab):
    session = "lab.follow('FARE_HOLD_MINUTES', 'naive', first_asked=7, seed=5)"
    run(lab, "lab.quiz('06')", f"lab.show({session})", "lab.cheat_sheet(save='my sheet #1.html')")
    quiz = lab.notebook.locator(".ovillo-quiz")
    quiz.get_by_text("Question 1 of").click()
    lab.page.keyboard.type("".join(right_letters(quiz)))
    quiz.get_by_role("button", name="Check").dblclick(delay=100)
    turned_to(lab, quiz, "Right.")

    chart = lab.notebook.locator(".ovillo-stepper")
    bars, handle = chart.locator(".ovillo-plot > div"), chart.get_by_role("slider")
    for step in (1, bars.count(), 7):
        bars.nth(step - 1).click()
        expect(chart).to_contain_text(f"The window at step {step}:", **PATIENCE)
        lab.page.wait_for_timeout(A_GLANCE)  # the handle glides
        bar, grip = bars.nth(step - 1).bounding_box(), handle.bounding_box()
        assert bar["x"] < grip["x"] + grip["width"] / 2 < bar["x"] + bar["width"]
    lab.page.keyboard.press("ArrowRight")
    expect(chart).to_contain_text("The window at step 8:", **PATIENCE)
    expect(handle).to_have_accessible_name("Step of the session")
    expect(handle).to_have_attribute("aria-valuetext", "8")
    expect(quiz).to_contain_text(re.compile(r"Right\.\s*Question 1 of"))
    assert lab.notebook.evaluate(CRAMPED) == []

    with lab.page.expect_download() as download:
        lab.notebook.get_by_role("link", name="download a copy").click()
    saved = lab.server.folder / "en/my sheet #1.html"
    assert download.value.path().read_bytes() == saved.read_bytes()
    lab.notebook.get_by_role("link", name=saved.name).click()
    expect(lab.page.get_by_role("tab", name=saved.name)).to_be_visible(**PATIENCE)


WIDEST_EXHIBIT = """from ovillo.study.questions import bank, say
from ovillo.study.views.exam import MockExam
pool = [each for each in bank() if each.examinable and each.exhibit]
widest = max(pool, key=lambda each: max(map(len, say(each.exhibit).splitlines())))
MockExam([widest], 1, 2)"""
LINES_DRAWN = """pre => {
  const text = document.createRange()
  text.selectNodeContents(pre)
  return new Set([...text.getClientRects()].map(line => line.top)).size
}"""


@pytest.mark.parametrize("language", ["es"], indirect=True)
def test_an_exhibit_keeps_its_columns_a_slider_has_a_name_and_reset_ends_an_exam(lab, language):
    slider = "lab.chooser('Tope', [5, 10, 40], lambda cap: lab.show(str(cap)), start=10)"
    run(lab, WIDEST_EXHIBIT, "lab.progress()", slider, language=language)
    exam = lab.notebook.locator(".ovillo-exam")
    exam.get_by_role("button", name=t("exam.start")).click()
    exhibit = exam.locator("pre")
    expect(exhibit).to_be_visible(**PATIENCE)
    assert exhibit.evaluate(LINES_DRAWN) == len(exhibit.inner_text().split("\n"))
    assert exhibit.bounding_box()["width"] <= exam.bounding_box()["width"] < 400
    exhibit.press("ArrowRight")
    expect(exhibit).not_to_have_js_property("scrollLeft", 0)

    handle = lab.notebook.get_by_role("slider", name="Tope")
    handle.press("ArrowRight")
    expect(handle).to_have_attribute("aria-valuetext", "40", **PATIENCE)

    for button in ("progress.reset", "progress.confirm"):
        lab.notebook.get_by_role("button", name=t(button), exact=True).click()
        lab.page.wait_for_timeout(A_GLANCE)
    expect(exam.get_by_role("button", name=t("exam.start"))).to_be_visible(**PATIENCE)
    expect(exam.get_by_role("timer")).to_be_hidden()
    assert lab.errors() == []
