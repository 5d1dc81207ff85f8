"""Which techniques act at which of Claude Code's events, and in what order."""

from importlib import import_module
from typing import Any

from ovillo.plugin.event import HANDBACK, HookRun
from ovillo.plugin.settings import read_settings

KIT_FORMAT = 2
_REVIEW = ("notes.record", "citations.check", "explorer.review")

#: Each step is `technique.function`. The technique names a file here, and a table in ovillo.toml.
STEPS = {
    "SessionStart": (
        "watching.begin",
        "citations.ask",
        "compaction.report",
        "phases.carry_on",
        "recovery.recall",
        "notes.restore",
    ),
    "UserPromptSubmit": ("notes.consult",),
    "PreToolUse": ("search.guard",),
    "PostToolUse": ("search.cap", "watching.call"),
    "PostToolUse:Agent": ("recovery.name_task",),
    "SubagentStart": (
        "watching.subagent",
        "recovery.begin",
        "citations.ask",
        "explorer.brief",
        "phases.hand_over",
    ),
    f"PreToolUse:{HANDBACK}": _REVIEW,  # once it is handed back, the subagent gets no other turn
    f"PostToolUse:{HANDBACK}": ("watching.handed_back", "recovery.export"),
    "SubagentStop": (*_REVIEW, "recovery.export"),
    "Stop": ("notes.record", "phases.record", "citations.check", "phases.offer"),
    "PreCompact": ("compaction.steer",),
}
WATCHED_TOOLS = {
    "PreToolUse": f"Write|Bash|PowerShell|{HANDBACK}",
    "PostToolUse": f"Read|Grep|Bash|PowerShell|Edit|MultiEdit|Write|Agent|{HANDBACK}",
}


def respond(
    event: dict[str, Any], plugin: str, kit: dict[str, Any]
) -> tuple[dict[str, Any], list[str]]:
    """What to print, and the faults. One technique's fault does not stop the others."""
    if kit["format"] != KIT_FORMAT:
        return {}, [_in_words(kit).t("plugin_folder.write_again", path=plugin)]
    settings, faults = read_settings(plugin, kit["sentences"])
    run = HookRun(event, settings, kit)
    if run.name.startswith("Subagent") and not _is_at_work(run):
        return {}, faults
    if not run.name.endswith("ToolUse") or event["tool_name"] in ("Agent", HANDBACK):
        _in_words(kit)
    for step in STEPS.get(f"{run.name}:{event.get('tool_name')}") or STEPS[run.name]:
        technique, function = step.split(".")
        if technique in settings and not settings[technique]["on"]:
            continue
        try:
            getattr(import_module(f"ovillo.plugin.{technique}"), function)(run)
        except Exception as error:
            is_worded = type(error).__module__.startswith("ovillo.")
            faults.append(str(error) if is_worded else f"{type(error).__name__}: {error}")
    return run.output(), faults


def _is_at_work(run: HookRun) -> bool:
    """Not a subagent that has already reported, nor one of Claude Code's own helpers.

    A helper, such as the summariser, has no type or else the session's own, and was never started.
    """
    kind, report = run.event.get("agent_type"), run.last("report", run.agent)
    if run.name == "SubagentStart" or not kind:
        return bool(kind)
    return report != "handed back" and bool(report or kind != run.last("main agent"))


def _in_words(kit: dict[str, Any]) -> Any:
    """For the kit's own errors. The quickest hooks raise none, and have no time to load this."""
    translation = import_module("ovillo.translation")
    translation.set_language(kit["language"])
    return translation
