"""Reads a session's files into a `Transcript`. docs/diagnose.md describes the format."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ovillo.claude_code.entries import text_in
from ovillo.claude_code.plugin_actions import marks_in
from ovillo.claude_code.records import Json, records
from ovillo.claude_code.sizes import share_out
from ovillo.claude_code.stitching import Stitcher
from ovillo.claude_code.transcript import Delegation, Thread, Transcript, WindowEntry
from ovillo.errors import OvilloError
from ovillo.techniques.words import has_word

LONGEST_TASK = 80

_HOUSEKEEPING = ("agent-acompact", "agent-aprompt_suggestion")  # Claude Code's own helpers
_MODEL = re.compile(r"claude-[a-z0-9-]+|^(?:simulated|scripted)$")  # never a cloud's account
_VERSION = re.compile(r"\d+\.\d+\.\d+")


def read_transcript(file: Path) -> Transcript:
    """Nothing is written, and only this file and its subagents' files are opened."""
    transcript = Transcript(file)
    main, inline = _read(file, transcript)
    if not main.thread.steps and inline:  # a subagent's own file
        main = inline.pop(next(iter(inline)))
    others = {**inline, **dict(_subagent_files(file, main, transcript))}
    transcript.main = main.finish()
    transcript.model = "".join(_MODEL.findall(main.model)[:1])
    transcript.subagents = _delegations(main, others, file)
    for thread in transcript.threads():
        share_out(thread)
    transcript.main.estimated |= transcript.model in ("simulated", "scripted")
    return transcript


def _read(file: Path, transcript: Transcript) -> tuple[Stitcher, dict[str, Stitcher]]:
    """The file's main thread, and those of the subagents that it holds, by their ids."""
    main = Stitcher(transcript.folder)
    inline: dict[str, Stitcher] = {}
    for line, record in records(file):
        if record is None:
            transcript.skipped_lines += 1
            continue
        if not transcript.folder:
            transcript.folder = main.folder = text_in(record, "cwd")
        if not transcript.version:
            transcript.version = "".join(_VERSION.findall(text_in(record, "version"))[:1])
        if marks := list(marks_in(record)):
            transcript.plugin_marks[text_in(record, "uuid") or f"{file}:{line}"] = marks
        owner = _owner(record, inline, transcript.folder) if record.get("isSidechain") else main
        try:
            owner.add(line, record)
        except (AttributeError, KeyError, TypeError, ValueError):
            transcript.skipped_lines += 1
    return main, inline


def _owner(record: Json, inline: dict[str, Stitcher], folder: str) -> Stitcher:
    """Version 1 gives a subagent no id, and interleaves those that run at once."""
    name = text_in(record, "agentId")
    if not name and (parent := text_in(record, "parentUuid")) and inline:
        recent = list(reversed(inline.values()))
        return next((each for each in recent if each.knows(parent)), recent[0])
    name = name or text_in(record, "uuid")
    if name not in inline:
        inline[name] = Stitcher(folder)
    return inline[name]


def _subagent_files(
    file: Path, main: Stitcher, transcript: Transcript
) -> Iterator[tuple[str, Stitcher]]:
    """Version 2.0 keeps them beside the session, and 2.1 in a folder named after it."""
    beside = (
        f"agent-{name}.jsonl" for name in main.agent_ids if re.fullmatch(r"[\w-]{1,99}", name)
    )
    inside = sorted((file.parent / file.stem / "subagents").rglob("agent-*.jsonl"))
    for path in [*map(file.with_name, beside), *inside]:
        if path != file and not path.name.startswith(_HOUSEKEEPING) and path.is_file():
            try:
                own, inline = _read(path, transcript)
            except OvilloError:  # it has only just been opened, or it is damaged
                transcript.skipped_lines += 1
            else:
                yield path.stem.removeprefix("agent-"), next(iter(inline.values()), own)


def _delegations(main: Stitcher, others: dict[str, Stitcher], file: Path) -> list[Delegation]:
    """Each subagent's records are matched with the call that started it, at any depth.

    Claude Code's internal helpers keep records too. No call started them, so they are left out.
    """
    everyone = [main, *others.values()]
    by_call = {name: each for owner in everyone for name, each in owner.subagents.items()}
    by_id = {name: each for owner in everyone for name, each in owner.agent_ids.items()}
    threads = {name: other.finish() for name, other in others.items()}
    named = {name: by_id.get(name) or by_call.get(_call_named_for(name, file)) for name in others}
    started_by: dict[Stitcher, Delegation] = {}
    for name in sorted(others, key=lambda name: not named[name]):
        if subagent := named[name] or _briefed_with(_brief(threads[name]), by_call):
            subagent.thread, started_by[others[name]] = threads[name], subagent
    for call, name in _workflow_agents(main.thread, file):
        if name in others and others[name] not in started_by:
            task = replace(call, target=" ".join(_brief(threads[name]).split())[:LONGEST_TASK])
            by_call[name] = started_by[others[name]] = Delegation(call.step, task, threads[name])
    for other, subagent in started_by.items():
        for nested in other.subagents.values():
            nested.step = subagent.step
    started = (
        each for each in by_call.values() if each.thread.steps or each.call.outcome != "failed"
    )
    return sorted(started, key=lambda subagent: subagent.step)


def _workflow_agents(thread: Thread, file: Path) -> Iterator[tuple[WindowEntry, str]]:
    """A workflow starts them with no call of their own. Its result names their folder."""
    calls = [entry for entry in thread.entries() if entry.tool == "Workflow"]
    for own in sorted((file.parent / file.stem).glob("subagents/workflows/*/agent-*.jsonl")):
        if call := next((c for c in calls if has_word(c.text, own.parent.name)), None):
            yield call, own.stem.removeprefix("agent-")


def _brief(thread: Thread) -> str:
    return next((entry.text for entry in thread.entries() if entry.role == "prompt"), "")


def _call_named_for(agent: str, file: Path) -> str:
    with suppress(OSError, ValueError, AttributeError):
        meta = file.parent / file.stem / "subagents" / f"agent-{Path(agent).name}.meta.json"
        return text_in(json.loads(meta.read_bytes()), "toolUseId")
    return ""


def _briefed_with(brief: str, by_call: dict[str, Delegation]) -> Delegation | None:
    """A call that was refused may have been made again, so the ones that ran come first."""
    fitting = [
        each
        for each in by_call.values()
        if not each.thread.steps
        and (asked := text_in(each.call.arguments, "prompt"))
        and asked in brief
    ]
    return min(fitting, key=lambda each: each.call.outcome == "failed", default=None)
