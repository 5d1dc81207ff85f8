"""Which techniques act at which of Claude Code's events, and in what order."""

from importlib import import_module
from typing import Any

from ovillo.plugin.event import HookRun
from ovillo.plugin.settings import read_settings

#: Each step is `technique.function`. The technique names a file here, and a table in ovillo.toml.
STEPS = {
    "SessionStart": ("citations.ask", "compaction.report", "recovery.recall", "notes.restore"),
    "UserPromptSubmit": ("notes.consult",),
    "PostToolUse": ("search.cap",),
    "PostToolUse:Agent": ("recovery.name_task",),
    "SubagentStart": ("recovery.begin", "citations.ask", "explorer.brief", "phases.hand_over"),
    "SubagentStop": ("notes.record", "citations.check", "explorer.review", "recovery.export"),
    "Stop": ("notes.record", "phases.record", "citations.check"),
    "PreCompact": ("compaction.steer",),
}


def respond(
    event: dict[str, Any], plugin: str, kit: dict[str, Any]
) -> tuple[dict[str, Any], list[str]]:
    """What to print, and the faults. One technique's fault does not stop the others."""
    settings, faults = read_settings(plugin, kit["sentences"])
    run = HookRun(event, settings, kit["sentences"])
    if run.name.startswith("Subagent") and not event.get("agent_type"):
        return {}, faults  # one of Claude Code's own helpers, such as the summariser
    for step in STEPS.get(f"{run.name}:{event.get('tool_name')}") or STEPS[run.name]:
        technique, function = step.split(".")
        if not settings[technique]["on"]:
            continue
        try:
            if technique != "search":  # the catalogue takes longer to load than a cap may take
                import_module("ovillo.translation").set_language(kit["language"])
            getattr(import_module(f"ovillo.plugin.{technique}"), function)(run)
        except Exception as error:
            is_worded = type(error).__module__.startswith("ovillo.")
            faults.append(str(error) if is_worded else f"{type(error).__name__}: {error}")
    return run.output(), faults
