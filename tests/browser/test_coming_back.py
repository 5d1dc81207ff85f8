"""A learner who reopens a lesson, restarts its kernel, interrupts it and edits its files."""

import pytest
from playwright.sync_api import expect

from ovillo.syllabus import notebook_name
from ovillo.translation import set_language, t

PATIENCE = {"timeout": 60_000}
NOTE = "- Un reclamo escala a los 26 días (packages/refunds/back_office.py:11)"


@pytest.mark.parametrize("launcher", ["ovillo lab --lang es"])
def test_reopen_restart_interrupt_and_edit_the_notes(lab):
    set_language("es")
    lab.open(f"es/{notebook_name('06')}")
    expect(lab.page.get_by_role("menuitem", name="Archivo")).to_be_visible()

    assert "la que empieza con `from ovillo import lab`" in lab.run_cell("newcomer = ")
    lab.run_cell("lab.start(")
    assert "la que empieza con `QUESTIONS = [`" in lab.run_cell("notes.before_question")
    lab.run_cell("monday = ")
    assert "search(" in lab.run_cell("newcomer = ")

    lab.run_cell("lab.predict(")
    guess = lab.notebook.locator(".ovillo-frame").first
    expect(guess.get_by_text(t("html.kernel_gone"))).to_be_hidden()
    controls = guess.locator("button:visible, input:visible")
    expect(controls).not_to_have_count(0)

    lab.notebook.get_by_role("link", name="mi_trabajo/NOTES.md").first.click()
    expect(lab.page.locator(".jp-MarkdownViewer")).to_contain_text("FARE_HOLD", **PATIENCE)
    lab.command("application:close")
    lab.command("docmanager:open", path="es/mi_trabajo/NOTES.md")  # as a double click does
    lab.page.locator(".jp-FileEditor .cm-line", has_text="FARE_HOLD_MINUTES").click()
    for key in ("End", "Enter", "Shift+Home"):
        lab.page.keyboard.press(key)
    lab.page.keyboard.insert_text(NOTE)
    lab.save()
    saved = (lab.server.folder / "es/mi_trabajo/NOTES.md").read_text(encoding="utf-8")
    assert NOTE in saved.splitlines(), saved
    lab.command("application:close")

    lab.restart_kernel()
    expect(guess.get_by_text(t("html.kernel_gone"))).to_be_visible(**PATIENCE)
    expect(controls).to_have_count(0)
    lab.run_cell("lab.start(")
    answer = lab.run_cell("newcomer = ")
    assert "CLAIM_ESCALATION_DAYS = 26" in answer and "search(" not in answer

    endless = "while True: lab.compare()"
    lab.run_cell("newcomer = ", replaced_by=endless, interrupt=True)
    assert t("coming_back.interrupted_at", line=endless) in [text.strip() for text in lab.errors()]
