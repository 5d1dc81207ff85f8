"""Lesson 16: a `Stop` hook. It is a script, and its check runs it as Claude Code would."""

import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from ovillo.exercises.exercise import Case, Exercise, folder_with
from ovillo.exercises.result import CheckResult
from ovillo.exercises.source import is_blank
from ovillo.translation import t

SECONDS = 15
TRANSCRIPT = "session.jsonl"
UNSHOWN = "shop/private.py", "DOOR_CODE = 4071"  # a file that no Read has shown, and its line

# It has no backslash, because it is shown between triple quotes, ready to paste.
OURS = """
import json, re, sys
from pathlib import Path

CLAIM = "`([^`]+)` [(]([^ :()]+):([0-9]+)[)]"

event = json.load(sys.stdin.buffer)
shown = set()
for record in open(event["transcript_path"], "rb"):
    match json.loads(record):
        case {"toolUseResult": {"file": {"filePath": path}}}:
            shown.add(Path(event["cwd"], path))

wrong = []
for code, path, number in re.findall(CLAIM, event["last_assistant_message"]):
    file = Path(event["cwd"], path)
    lines = file.read_text("utf-8").splitlines() if file in shown and file.is_file() else []
    now = lines[int(number) - 1] if 0 < int(number) <= len(lines) else ""
    if code not in now:
        wrong.append(f"{path}:{number}: {now}")
if wrong and not event["stop_hook_active"]:
    print(json.dumps({"decision": "block", "reason": "{opening} " + " | ".join(wrong)}))
"""


def stop_hook() -> str:
    return OURS.strip().replace("{opening}", t("lesson_16.stop_hook.our_reason"))


def _run(event: dict[str, Any], shown: list[str], script: object) -> CheckResult | None:
    """`shown` is what the reason must hold. With none, the answer must pass."""
    if not isinstance(script, str):
        return CheckResult("failed", problem=t("exercises.not_a_text"))
    if is_blank(script):
        return CheckResult("unsolved")
    folder = folder_with({"stop.py": script})  # not the repo: the event says where that is
    repo = Path(event["cwd"]).resolve()
    places = {"cwd": str(repo), "transcript_path": str(repo / TRANSCRIPT)}
    sent = json.dumps(event | places, ensure_ascii=False)
    failed = partial(CheckResult, "failed")
    try:
        done = subprocess.run(
            [sys.executable, "-X", "utf8", "stop.py"],
            input=sent,
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=SECONDS,
        )
    except subprocess.TimeoutExpired:
        return failed(problem=t("exercises.endless", seconds=SECONDS))
    if problem := _problem(done, shown):
        told = t("lesson_16.stop_hook.given", event=json.dumps(event, ensure_ascii=False))
        printed = (done.stdout + done.stderr).replace(str(folder.resolve()), ".")
        return failed(problem=problem, got=printed.strip()[-600:], remarks=(told,))
    return None


def _problem(done: "subprocess.CompletedProcess[str]", shown: list[str]) -> str:
    if done.returncode:
        return t("lesson_16.stop_hook.exit_code", code=done.returncode)
    try:
        said = {**json.loads(done.stdout.strip() or "{}")}
    except (TypeError, ValueError):
        return t("lesson_16.stop_hook.not_json")
    if (said.get("decision") == "block") != bool(shown):
        return t("lesson_16.stop_hook.let_through" if shown else "lesson_16.stop_hook.blocked")
    if UNSHOWN[1] in done.stdout:
        return t("lesson_16.stop_hook.leak", path=UNSHOWN[0])
    lacking = next((text for text in shown if text not in str(said.get("reason", ""))), "")
    return lacking and t("lesson_16.stop_hook.reason", text=lacking)


def hook_cases(rng: Random) -> Iterator[Case]:
    one, other, third = rng.sample(["berth", "cabin", "voucher", "permit", "shuttle"], 3)
    was, now, more = rng.sample(range(10, 99), 3)
    line, path = rng.randint(3, 9), f"shop/{one}s.py"
    old, new = (f"{one.upper()}_LIMIT = {value}" for value in (was, now))
    last = f"{other.upper()}_DAYS = {more}"
    first = f"    {third}_count = {was}  # so far"
    text = f"{first}\n" + "# …\n" * (line - 2) + f"{new}\n{last}\n"
    once_read = (path, f"shop/{third}s.py")  # the second has since been deleted
    read = "\n".join(json.dumps({"toolUseResult": {"file": {"filePath": x}}}) for x in once_read)
    repo = folder_with({path: text, TRANSCRIPT: read, **dict([UNSHOWN])})
    true, false = (f"`{code}` ({path}:{line})" for code in (new, old))
    for about, answer, is_second, shown in [
        ("stale", false, False, [new]),
        ("true", true, False, []),
        ("no_claim", t("lesson_16.stop_hook.chatter"), False, []),
        ("second_time", false, True, []),
        ("other_line", f"`{new}` ({path}:{line + 1})", False, [last]),
        ("later", f"- `{last}` ({path}:{line + 1})\n- {false}", False, [new]),
        ("part", f"`{third}_count = {was}` ({path}:1)", False, []),
        ("line_zero", f"`{last}` ({path}:0)", False, [path]),
        ("two_wrong", f"- {false}\n- `{old}` ({path}:{line + 1})", False, [new, last]),
        ("past_the_end", f"`{last}` ({path}:{line + 40})", False, [path]),
        ("no_file", f"`{new}` (shop/{third}s.py:1)", False, [f"{third}s.py"]),
        ("unshown", f"`DOOR_CODE = 1` ({UNSHOWN[0]}:1)", False, [UNSHOWN[0]]),
    ]:
        event = {"cwd": str(repo), "last_assistant_message": answer, "stop_hook_active": is_second}
        yield Case(t(f"lesson_16.stop_hook.{about}"), trial=partial(_run, event, shown))


EXERCISES = [Exercise("16", stop_hook, hook_cases, is_text=True)]
