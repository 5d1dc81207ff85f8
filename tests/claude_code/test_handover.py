"""The `/compact` focus and the notes: worth keeping, or empty."""

from copy import deepcopy

import pytest

from tests.claude_code.made_up import Log, troubled

RATES = ["RATE = 5", "LIMIT = 90"]
FARES = "Now make the fares round up, like the refunds."


def test_the_focus_is_about_the_task_under_way(tmp_path):
    log = Log().task("refunds", 5).commit().say().user(FARES).read("fares.py").say("Which way?")
    log.user("The second.").edit("quotes.py").todos(**{"Run the tests": "pending"}).say()
    focus = log.diagnosed(tmp_path).handover.focus
    assert focus.startswith("/compact ")
    assert all(part in focus for part in (FARES, "quotes.py, fares.py", "Run the tests"))
    assert not any(part in focus for part in ("rounded down", "refunds/", "The second"))


def test_with_the_work_committed_and_nothing_cited_there_are_no_drafts(tmp_path):
    handover = Log().task("refunds", 5).commit().say().diagnosed(tmp_path).handover
    assert (handover.focus, handover.notes) == ("", "")


@pytest.mark.parametrize(
    ("said", "note"),
    [
        ("- `LIMIT` caps a refund (rates.py:2).", "`LIMIT` caps a refund (src/rates.py:2)"),
        ("The `RATE` at rates.py:1 is flat.", "The `RATE` at src/rates.py:1 is flat"),
        ("`RATE` (rates.py:1)", None),
        ("Which then sets `RATE` (rates.py:1)", None),
        ("`LIMIT` caps a refund (rates.py:1).", None),
        ("`RATE = 4` (rates.py:1)", None),
        ("`FEE` is added (unread.py:1).", None),
        ("Is `LIMIT` at rates.py:2 in days?", None),
        ("`LIMIT` (rates.py:2) is used by:", None),
        ("```\n`LIMIT` caps a refund (rates.py:2)\n```", None),
    ],
)
def test_a_note_is_a_cited_statement_that_a_read_bears_out(tmp_path, said, note):
    notes = Log().read("src/rates.py", RATES).say(said).diagnosed(tmp_path).handover.notes
    assert [line[2:] for line in notes.split("\n") if line.startswith("- ")] == [note] * bool(note)


def test_a_note_must_still_hold(tmp_path):
    (repo := tmp_path / "repo").mkdir()
    (repo / "rates.py").write_text("RATE = 7\nLIMIT = 90\n")
    log = Log().read("rates.py", RATES).say("`RATE = 5` (rates.py:1)\n`LIMIT = 90` (rates.py:2)")
    log.user("Sure?").say("`RATE = 5` (rates.py:1)")
    notes = log.diagnosed(tmp_path, repo=repo).handover.notes
    assert "LIMIT = 90" in notes and "RATE" not in notes
    assert "LIMIT" in log.diagnosed(tmp_path).handover.notes
    assert deepcopy(log).bash("git rm -q rates.py").diagnosed(tmp_path).handover.notes == ""
    unrecorded = deepcopy(log).call("Agent", "I fixed it.", prompt="Fix the limit.")
    assert unrecorded.diagnosed(tmp_path).handover.notes == ""
    assert log.user("Raise it.").edit("rates.py").say().diagnosed(tmp_path).handover.notes == ""
    assert troubled().diagnosed(tmp_path).handover.notes == ""


def test_nothing_is_drafted_from_a_file_of_secrets(tmp_path):
    log = Log().read("config/.env.local", ["PIN = 4417"]).say("`PIN = 4417` (config/.env.local:1)")
    handover = log.diagnosed(tmp_path).handover
    assert handover.notes == "" and handover.focus and ".env" not in handover.focus


def test_no_draft_holds_a_secret(tmp_path):
    key, line = "ghp_" + "a1B2" * 9, "DB_PASSWORD = 'hunter2hunter2'"
    log = Log(f"Deploy it, {'please ' * 25}with {key} as the key.").read("settings.py", [line])
    log.todos(**{f"Rotate {key}": "pending"}).say(f"`{line}` (settings.py:1)")
    drafts = str(log.diagnosed(tmp_path).handover)
    assert "DB_PASSWORD" in drafts and "Deploy it" in drafts
    assert "hunter2" not in drafts and "a1B2" not in drafts
