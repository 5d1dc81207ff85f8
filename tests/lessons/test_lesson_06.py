from measure import Cells, measure
from ovillo import lab
from ovillo.agent.notes import Notes
from ovillo.translation import t
from ovillo.ui.showing import show


def test_notes_help_when_consulted_and_stay_true_when_rechecked(seeds):
    figures = measure("06", seeds)
    written, whole, selected = (figures[n] for n in ("written only", "whole file", "selected"))
    assert written["generic"] >= 1
    assert selected["generic"] < written["generic"] / 5
    assert selected["correct"] > written["correct"]
    assert selected["total tokens"] < whole["total tokens"]

    blank, trusted, rechecked = (
        figures[f"next day, {name}"] for name in ("no notes", "notes trusted", "notes rechecked")
    )
    assert 0 < rechecked["tool calls"] < blank["tool calls"] / 5
    assert (trusted["stale"], rechecked["stale"]) == (1, 0)
    assert rechecked["correct"] > trusted["correct"]


def test_the_view_says_which_notes_are_left_out_and_why(tmp_path, language):
    place = "packages/refunds/back_office.py"
    notes = Notes(tmp_path / "NOTES.md")
    lines = [
        "## Open questions",
        f"- `PAPER_TICKET_FEE_CENTS` vale 1935 ({place}:13)",
        f"- `PAPER_TICKET_FEE_CENTS` vale 1935 ({place}:900)",
        "## Findings",
        "- <b>Ask</b> Billing",
    ]
    notes.file.path.write_text("\n".join(lines), encoding="utf-8")
    view = show(notes)
    assert t("lesson_06.usable", line=2) in str(view)
    assert f"{place}:13:PAPER_TICKET_FEE_CENTS = 1935" in str(view) and "Left out: 0" not in str(
        view
    )
    assert t("lesson_06.left_out", line=5, why=t("agent.note_uncited")) in str(view)
    assert "<b>Ask" not in view.html


def test_each_of_the_lesson_s_two_notes_gives_the_true_value_with_no_call(
    tmp_path, monkeypatch, language
):
    monkeypatch.chdir(tmp_path)
    for note in Cells("06").mine.strip().splitlines():
        (file := tmp_path / "ONE.md").write_text(note, encoding="utf-8")
        agent = lab.new_agent(parts=[Notes(file)])
        assert "= 1935" in agent.ask(t("questions.value", name="PAPER_TICKET_FEE_CENTS"))
        assert agent.trace.tool_calls() == 0
