"""Lesson 08: what is left to do, a write that no crash can tear, and the prompt that resumes."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random

from ovillo.exercises.exercise import Case, Exercise, Function, folder_with
from ovillo.exercises.result import NotRead
from ovillo.exercises.texts import sentences_of
from ovillo.simulator.reading.reader import read
from ovillo.translation import t

THINGS = ("berths", "cabins", "vouchers", "permits", "shuttles", "tolls")


def pending_tasks(tasks: Sequence[str], statuses: Mapping[str, str]) -> list[str]:
    return [task for task in tasks if statuses.get(task) != "done"]


def export_atomically(path: Path, text: str) -> None:
    draft = path.with_name(f"{path.name}.tmp")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def resume_prompt(todo: Sequence[str], done: Sequence[str], findings: Sequence[str]) -> str:
    lines = ["Survey " + ", ".join(f"`{path}`" for path in todo) + "."]
    if done:
        lines.append("You have already read " + ", ".join(f"`{path}`" for path in done) + ".")
    if findings:
        lines += ["<context>", *findings, "</context>"]
    return "\n".join(lines)


def _resume_prompt_in_spanish(
    todo: Sequence[str], done: Sequence[str], findings: Sequence[str]
) -> str:
    lines = ["Relevá " + ", ".join(f"`{path}`" for path in todo) + "."]
    if done:
        lines.append("Ya leíste " + ", ".join(f"`{path}`" for path in done) + ".")
    if findings:
        lines += ["<context>", *findings, "</context>"]
    return "\n".join(lines)


def pending_cases(rng: Random) -> Iterator[Case]:
    a, b, c, d = rng.sample(THINGS, 4)
    for about, tasks, statuses, expected in [
        ("not_begun", [a, b], {a: "done", b: "pending"}, [b]),
        ("running", [a, b, c], {a: "done", b: "running", c: "pending"}, [b, c]),
        ("failed", [a, b, c], {a: "failed", b: "done", c: "done"}, [a]),
        ("all_done", [c, d], {c: "done", d: "done"}, []),
        ("new", [a, d], {a: "done"}, [d]),
        ("removed", [b], {a: "pending", b: "pending"}, [b]),
        ("order", [c, a, b], {a: "running", b: "failed", c: "pending"}, [c, a, b]),
        ("first_run", [b, a, c], {}, [b, a, c]),
    ]:
        yield Case(t(f"lesson_08.pending_tasks.{about}"), (tasks, statuses), expected=expected)


def export_cases(rng: Random) -> Iterator[Case]:
    one, two = (f"{thing}.json" for thing in rng.sample(THINGS, 2))
    old, new = (f'{{"files_done": {count}}}' for count in rng.sample(range(1, 99), 2))
    for about, before, writes in [
        ("first", {}, {one: new}),
        ("again", {one: old}, {one: new}),
        ("accents", {one: old}, {one: '{"claim": "Año → 12 €"}'}),
        ("two_files", {one: old}, {one: new, two: old}),
    ]:
        yield Case(
            t(f"lesson_08.export_atomically.{about}"), trial=partial(_export, before, writes)
        )


def _export(before: dict[str, str], writes: dict[str, str], export: Function) -> str | None:
    folder, used = folder_with(before), set[str]()
    for name, text in writes.items():
        *moments, end = _moments(export, folder / name, text)
        drafts = {other for files in moments for other in files} - writes.keys()
        if end.get(name) != text:
            return t("lesson_08.not_written", name=name, text=text)
        for files in moments:
            if files.get(name) not in (before.get(name), text):
                return t("lesson_08.torn" if name in files else "lesson_08.absent", name=name)
        if not drafts:
            return t("lesson_08.draft_elsewhere")
        if left := drafts & end.keys():
            return t("lesson_08.draft_left", name=min(left))
        if shared := drafts & used:
            return t("lesson_08.draft_shared", name=min(shared))
        used |= drafts
    return None


def _moments(export: Function, path: Path, text: str) -> list[dict[str, str]]:
    """The folder around every call that `export` makes: all that a kill could leave behind."""
    moments: list[dict[str, str]] = []

    def look(*event: object) -> None:
        files = (file for file in path.parent.iterdir() if file.is_file())
        moments.append({file.name: file.read_bytes().decode(errors="replace") for file in files})

    sys.setprofile(look)
    try:
        export(path, text)
    finally:
        sys.setprofile(None)
    look()
    return moments


def prompt_cases(rng: Random) -> Iterator[Case]:
    package, *modules = rng.sample(THINGS, len(THINGS))
    paths = [f"{package}/{module}.py" for module in modules]
    findings = [
        f"`{module.upper()}_LIMIT = {rng.randrange(11, 99)}` ({path}:{rng.randrange(2, 30)})"
        for module, path in zip(modules, paths, strict=True)
    ]
    for about, arguments in [
        ("first_step", (paths[:2], [], [])),
        ("no_findings", (paths[1:2], paths[:1], [])),
        ("halfway", (paths[3:], paths[:3], findings[:3])),
    ]:
        judge = partial(_judge_prompt, *arguments)
        yield Case(t(f"lesson_08.resume_prompt.{about}"), arguments, judge=judge)


def _judge_prompt(todo: list[str], done: list[str], findings: list[str], prompt: str) -> str | None:
    """Which sentence names which file is a fact. What it says of them may not be understood."""
    context = re.compile(r"<context>(.*?)</context>", re.DOTALL)
    known = [x.strip().removeprefix("- ") for x in "\n".join(context.findall(prompt)).split("\n")]
    text = context.sub("\n", prompt)
    orders, said = read(text), sentences_of(text)
    is_read = set(orders.wanted.paths) == set(todo) and orders.paths_done == set(done)
    mixed = (x for x in said if all(any(path in x for path in paths) for paths in (todo, done)))
    if not all(path in text for path in todo) or (not is_read and any(mixed)):
        return t("lesson_08.no_order", paths=", ".join(f"`{path}`" for path in todo))
    if not all(path in text for path in done):
        return t("lesson_08.not_told")
    if missing := [finding for finding in findings if finding not in known]:
        return t("lesson_08.no_finding", finding=missing[0])
    if not is_read or orders.job != "survey":
        raise NotRead(text.strip())
    return None


EXERCISES = [
    Exercise("08", pending_tasks, pending_cases),
    Exercise("08", export_atomically, export_cases, core=False),
    Exercise("08", resume_prompt, prompt_cases, core=False, in_spanish=_resume_prompt_in_spanish),
]
