"""Compaction: every summary, automatic ones too, is told what to keep."""

from ovillo.plugin.event import HookRun, fitting, quoted

MOST_QUESTIONS = 3_000  # characters


def steer(run: HookRun) -> None:
    """The focus goes first, so that it is given even if the notes cannot be read."""
    from ovillo.plugin.notes import written

    run.tell_model("focus", 1, run.settings["compaction"]["focus"] or run.say("focus"))
    run.remember("compaction", "", "steered")
    if run.settings["phases"]["on"] and (goal := run.last("goal")):
        run.tell_model("goal", 1, run.say("focus_goal", goal=quoted(goal)))
    _, _, questions = written(run)
    if asked := fitting([f"- {each}" for each in questions], min(MOST_QUESTIONS, run.room - 300)):
        lines = quoted("\n".join(asked))
        run.tell_model("questions", len(asked), run.say("focus_questions", lines=lines))


def report(run: HookRun) -> None:
    """A transcript does not record what a summariser was told, so the next hook says it."""
    if run.event.get("source") == "compact" and run.last("compaction"):
        run.remember("compaction", "")
        run.tell_user("compaction", 1, run.say("steered"))
