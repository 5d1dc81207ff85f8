"""Lesson 01 as a learner takes it, in real JupyterLab. The fixture fails on any outside request."""

import pytest
from playwright.sync_api import expect

from ovillo.study.questions import bank, say
from ovillo.syllabus import notebook_name
from ovillo.translation import set_language, t

PATIENCE = {"timeout": 60_000}


@pytest.mark.parametrize(("launcher", "edition"), [("jupyter lab", "es")])
def test_run_scrub_answer_save_and_reopen(lab, edition):
    set_language(edition)
    lab.open(f"{edition}/{notebook_name('01')}")
    lab.run_all()

    timeline = lab.notebook.locator(".ovillo-panel", has=lab.page.get_by_role("slider")).first
    expect(timeline).to_contain_text(t("map.lost").partition("</b> ")[2], **PATIENCE)
    timeline.get_by_role("slider").press("ArrowLeft")
    expect(timeline).to_contain_text("FARE_HOLD_MINUTES = 23", **PATIENCE)

    quiz = lab.notebook.locator(".ovillo-panel").last
    shown = quiz.inner_text()
    (question,) = [each for each in bank() if say(each.stem).replace("`", "") in shown]
    right = [option for option in question.options if option.correct]
    for option in right:
        quiz.get_by_role("checkbox", name=say(option.text).replace("`", "")).check()
    quiz.get_by_role("button", name=t("quiz.check"), exact=True).click()
    expect(quiz).to_contain_text(say(right[0].why).replace("`", ""), **PATIENCE)
    assert lab.errors() == lab.overlapping_text() == []

    lab.save()
    lab.reopen()
    lab.notebook.get_by_text(t("map.session")).first.wait_for()
    assert lab.errors() == lab.overlapping_text() == []
