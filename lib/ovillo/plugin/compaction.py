"""Compaction: every summary, automatic ones too, is told what to keep."""

import os
from contextlib import suppress
from pathlib import Path

from ovillo.plugin.event import HookRun, fitting, quoted
from ovillo.plugin.notes import notes_and_questions
from ovillo.plugin.phases import goal_of
from ovillo.plugin.store import Store
from ovillo.translation import t

MOST_QUESTIONS = 3_000  # characters


def steer(run: HookRun) -> None:
    """The focus goes first, so that it is given even if the notes cannot be read."""
    run.tell_model("focus", 1, run.settings["compaction"]["focus"] or t("plugin.focus"))
    with suppress(KeyError, OSError):
        _receipt(run).touch()
    if goal := goal_of(run):
        run.tell_model("goal", 1, t("plugin.focus_goal", goal=quoted(goal)))
    _, questions = notes_and_questions(Store(run))
    if asked := fitting([f"- {each}" for each in questions], min(MOST_QUESTIONS, run.room - 300)):
        lines = quoted("\n".join(asked))
        run.tell_model("questions", len(asked), t("plugin.focus_questions", lines=lines))


def report(run: HookRun) -> None:
    """A transcript does not record what a summariser was told, so the next hook says it."""
    if run.event.get("source") == "compact":
        with suppress(KeyError, OSError):
            _receipt(run).unlink()
            run.tell_user("compaction", 1, t("plugin.steered"))


def _receipt(run: HookRun) -> Path:
    return Path(os.environ["CLAUDE_PLUGIN_DATA"], f"steered-{run.session}")
