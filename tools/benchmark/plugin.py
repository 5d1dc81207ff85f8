"""Each of the plugin's hooks beside a bare Python start, with 2,000 notes in 20,000 files.

A hook is run as Claude Code runs it: a new process, with its event on stdin. The bare start is
`python -c pass` in a new environment with nothing installed. The figures are processor time.
"""

import resource
import subprocess
import venv
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from ovillo.plugin.checkup import run_hook
from ovillo.plugin.folder import write_plugin
from ovillo.techniques.findings import fingerprint

FILES, NOTES, SUBAGENTS, ROUNDS = 20_000, 2_000, 30, 15
AREAS = ("refund", "ledger", "voucher", "booking", "invoice", "tariff", "cabin", "permit")
THINGS = ("limit", "delay", "ratio", "quota", "window", "floor", "margin", "retries", "batch")

Event = dict[str, Any]


def measure() -> dict[str, str]:
    with TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        claims = _write_repo(repo := scratch / "repo")
        plugin = write_plugin(scratch / "plugin")
        venv.create(scratch / "bare", symlinks=True)
        bare = partial(subprocess.run, [scratch / "bare/bin/python", "-c", "pass"], env={})

        def hook(event: Event, action: str) -> None:
            done = run_hook(plugin, {"cwd": str(repo), **event}, scratch / "data")
            said = done.stdout + done.stderr
            if done.returncode or "ovillo:fault" in said or (action and f":{action} " not in said):
                raise SystemExit(f"{event['hook_event_name']} did not do `{action}`: {said}")

        for claim in claims[:10]:
            read = {"file_path": claim.rpartition("(")[2].partition(":")[0]}
            hook(_used("Read", read, {}), "")
        for number in range(SUBAGENTS):
            hook(_report(f"earlier{number}", "Done."), "exported")
        runs: dict[str, Callable[[], object]] = {"bare Python": bare}
        runs |= {name: partial(hook, *case) for name, case in _cases(claims).items()}
        rounds = [[_seconds(run) for run in runs.values()] for _ in range(ROUNDS)]
    times = [median(each) for each in zip(*rounds, strict=True)]
    return {
        name: f"{1000 * seconds:.0f} ms, ratio {seconds / times[0]:.1f}"
        for name, seconds in zip(runs, times, strict=True)
    }


def _cases(claims: list[str]) -> dict[str, tuple[Event, str]]:
    """Each event, and the action that shows that the hook did the work."""
    true, false = "\n".join(claims[:10]), "\n".join(claims[:10]).replace(" = ", " = 9")
    by_name = "\n".join(f"{c.split('(')[0]}({c.rpartition('/')[2]}" for c in claims[:10])
    hits = "\n".join(f"src/main/File{n // 9}.java:{n}:    int limit = {n};" for n in range(600))
    file = {"filePath": "a.py", "content": hits * 2, "startLine": 1, "totalLines": 1199}
    prompt = "How does the refund margin relate to the voucher quota?"

    def answer(text: str) -> Event:
        return {"hook_event_name": "Stop", "last_assistant_message": text}

    return {
        "before a call": (
            _used("Bash", {"command": "ls > a"}, {}) | {"hook_event_name": "PreToolUse"},
            "",
        ),
        "tool call, nothing to cut": (_used("Bash", {"command": "ls"}, {"stdout": "a"}), ""),
        "tool call, a search cut": (
            _used("Bash", {"command": "rg limit"}, {"stdout": hits}),
            "cut",
        ),
        "tool call, a read cut": (_used("Read", {}, {"type": "text", "file": file}), "cut"),
        "a subagent's call": (
            _used("Agent", {"description": "a", "prompt": "b"}, {"agentId": "c"}),
            "",
        ),
        "prompt": ({"hook_event_name": "UserPromptSubmit", "prompt": prompt}, "notes"),
        "session start": ({"hook_event_name": "SessionStart", "source": "compact"}, "notes"),
        "compaction": ({"hook_event_name": "PreCompact", "trigger": "auto"}, "questions"),
        "answer, no citation": (answer("Done."), ""),
        "answer, 10 false citations": (answer(false), "citations"),
        "answer, 10 citations by file name alone": (answer(by_name), ""),
        "answer, 10 notes recorded": (answer(f"```ovillo-notes\n{true}\n```"), "recorded"),
        "answer, a phase of 10": (answer(f"```ovillo-phase\n{true}\n```"), "phase_saved"),
        "subagent start": (_report("new", "") | {"hook_event_name": "SubagentStart"}, "phase"),
        "subagent's report, 10 citations": (_report("new", true), "exported"),
    }


def _used(tool: str, asked: Event, got: Event) -> Event:
    call = {"tool_name": tool, "tool_input": asked, "tool_response": got}
    return {"hook_event_name": "PostToolUse", **call}


def _report(agent: str, text: str) -> Event:
    about = {"agent_id": agent, "agent_type": "ovillo:explorer", "last_assistant_message": text}
    return {"hook_event_name": "SubagentStop", **about}


def _write_repo(repo: Path) -> list[str]:
    """Java classes of 80 lines. One note in ten is stale. It returns the true ones, unstamped."""
    rng, notes, claims = Random(0), [], []
    (repo / ".git").mkdir(parents=True)
    (repo / ".gitignore").write_text("target/\n*.class\n*.log\n.idea/\n", encoding="utf-8")
    method = "    int step{0}(int amount) {{\n        return amount + {0};\n    }}\n\n"
    body = "".join(map(method.format, range(19)))
    for number in range(FILES):
        area, thing = rng.choice(AREAS), rng.choice(THINGS)
        name, title = f"{area}_{thing}_{number}".upper(), f"{area.title()}{number}"
        path = f"module{number // 500}/src/main/part{number // 20}/{title}.java"
        line = f"    static final int {name} = {number + 1};"
        (repo / path).parent.mkdir(parents=True, exist_ok=True)
        (repo / path).write_text(f"class {title} {{\n{line}\n\n{body}}}\n", encoding="utf-8")
        if number % (FILES // NOTES) == 0:
            is_stale, claim = rng.random() < 0.1, f"- `{name} = {number + 1}` ({path}:2"
            notes.append(f"{claim}@{fingerprint([line + '?' * is_stale])})\n")
            claims += [] if is_stale else [f"{claim})"]
    questions = "".join(f"- Who sets the {area} {thing}?\n" for area in AREAS for thing in THINGS)
    text = f"# Notes\n\n## Findings\n{''.join(notes)}\n## Open questions\n{questions}"
    (repo / "NOTES.md").write_text(text, encoding="utf-8")
    return claims


def _seconds(run: Callable[[], object]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
