"""Lesson 12: a hook and a subagent definition. Both are plain data, so neither needs the SDK."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from ovillo.exercises.exercise import Case, Exercise
from ovillo.translation import t

MAX_LINES = 20
READ_ONLY = ["Read", "Grep", "Glob"]


async def cap_grep(data: dict[str, Any], tool_use_id: str, context: object) -> dict[str, Any]:
    asked = data["tool_input"]
    limit = min(asked.get("head_limit") or MAX_LINES, MAX_LINES)
    capped = {**asked, "head_limit": limit}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": capped}}


def define_subagent(job: str, summary: str, tools: list[str]) -> dict[str, object]:
    return {
        "description": job,
        "prompt": f"{job}\n<summary>\n{summary}\n</summary>" if summary else job,
        "tools": [name for name in tools if name in READ_ONLY],
    }


def _runs_with(asked: dict[str, Any], limit: int, answer: dict[str, Any]) -> str | None:
    """Judge the call that Grep would get. A hook that returns `{}` leaves it as it was."""
    output = answer.get("hookSpecificOutput", {})
    if answer and output.get("hookEventName") != "PreToolUse":
        return t("lesson_12.cap_grep.envelope")
    if "permissionDecision" in output:
        return t("lesson_12.cap_grep.permission")
    run = output.get("updatedInput", asked)
    if run.get("head_limit") != limit:
        return t("lesson_12.cap_grep.limit", got=run.get("head_limit"), limit=limit)
    return None if run == {**asked, "head_limit": limit} else t("lesson_12.cap_grep.rest")


def hook_cases(rng: Random) -> Iterator[Case]:
    small = rng.randrange(1, MAX_LINES)
    searches: list[tuple[str, dict[str, object], int]] = [
        ("none", {}, MAX_LINES),
        ("large", {"head_limit": rng.randrange(MAX_LINES + 1, 250)}, MAX_LINES),
        ("large", {"head_limit": MAX_LINES + 1}, MAX_LINES),
        ("exact", {"head_limit": MAX_LINES}, MAX_LINES),
        ("small", {"head_limit": small}, small),
        ("zero", {"head_limit": 0}, MAX_LINES),
        ("narrowed", {"path": f"packages/{rng.choice(['tolls', 'spas'])}", "-i": True}, MAX_LINES),
    ]
    for about, given, limit in searches:
        word = rng.choice(["berth", "cabin", "voucher", "permit"])
        asked = {"pattern": word, "output_mode": "content", **given}
        data = {"hook_event_name": "PreToolUse", "tool_name": "Grep", "tool_input": dict(asked)}
        judge = partial(_runs_with, asked, limit)
        yield Case(t(f"lesson_12.cap_grep.{about}"), (data, "toolu_01", {}), judge=judge)


def _defines(job: str, summary: str, safe: set[str], answer: dict[str, Any]) -> str | None:
    if set(answer) != {"description", "prompt", "tools"}:
        return t("lesson_12.define_subagent.keys")
    description, prompt = answer["description"], answer["prompt"]
    quoted = prompt.partition("<summary>")[2].rpartition("</summary>")[0]
    if description.strip() != job:
        return t("lesson_12.define_subagent.description")
    if job not in prompt:
        return t("lesson_12.define_subagent.job")
    if summary not in quoted:
        return t("lesson_12.define_subagent.summary")
    if not summary and "<summary>" in prompt:
        return t("lesson_12.define_subagent.empty")
    if not isinstance(answer["tools"], list) or set(answer["tools"]) != safe:
        return t("lesson_12.define_subagent.tools", safe=sorted(safe))
    return None


def subagent_cases(rng: Random) -> Iterator[Case]:
    for about, findings, safe, others in [
        ("plain", 1, READ_ONLY, []),
        ("powerful", 2, READ_ONLY, ["Agent", "Bash", "Edit"]),
        ("first_phase", 0, READ_ONLY, ["Agent"]),
        ("fewer", 3, ["Grep", "Read"], ["mcp__desk__refund"]),
    ]:
        things = rng.sample(["berth", "cabin", "voucher", "permit", "shuttle"], 4)
        job = t("lesson_12.define_subagent.a_job", package=f"packages/{things.pop()}s")
        summary = "\n".join(
            f"- `{thing.upper()}_LIMIT = {rng.randrange(99)}` ({thing}s.py:{rng.randrange(1, 99)})"
            for thing in things[:findings]
        )
        tools = rng.sample([*safe, *others], len(safe) + len(others))
        judge = partial(_defines, job, summary, set(safe))
        yield Case(t(f"lesson_12.define_subagent.{about}"), (job, summary, tools), judge=judge)


EXERCISES = [
    Exercise("12", cap_grep, hook_cases),
    Exercise("12", define_subagent, subagent_cases, core=False),
]
