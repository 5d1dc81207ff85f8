"""Lesson 03: is a citation true, and is the read behind it fresh?"""

import re
from collections.abc import Iterator, Sequence
from random import Random

from ovillo.agent.citations import Read
from ovillo.codebase.repo import Repo
from ovillo.exercises.exercise import Case, Exercise, folder_with
from ovillo.techniques.findings import Citation, Finding
from ovillo.translation import t


def _quotes_match(claim: str, code: str) -> bool:
    quotes = re.findall(r"`(.+?)`", claim)
    return all(re.search(rf"(?<!\w){re.escape(quote)}(?!\w)", code) for quote in quotes)


def citation_status(repo: Repo, finding: Finding) -> str:
    citation = finding.citation
    if citation.path not in repo.files():
        return "missing_file"
    lines = repo.lines(citation.path)
    if not 1 <= citation.start <= citation.end <= len(lines):
        return "out_of_range"
    code = "\n".join(lines[citation.start - 1 : citation.end])
    return "ok" if _quotes_match(finding.claim, code) else "mismatch"


def is_fresh(read: Read, lines: Sequence[str]) -> bool:
    return read.line <= len(lines) and lines[read.line - 1].strip() == read.text.strip()


def _file(rng: Random) -> tuple[str, list[str]]:
    thing = rng.choice(["berth", "cabin", "voucher", "permit", "shuttle"])
    names = ["LIMIT", "FEE", "DAYS", "FLOOR", "STEP", "GRACE"][: rng.randint(4, 6)]
    return f"{thing}s/rules.py", [f"{thing.upper()}_{n} = {rng.randint(11, 99)}" for n in names]


def status_cases(rng: Random) -> Iterator[Case]:
    for _ in range(2):
        path, lines = _file(rng)
        repo, last = Repo(folder_with({path: "\n".join(lines) + "\n"})), len(lines)
        name, value = lines[1].split(" = ")
        for about, quote, place, expected in [
            ("true", lines[1], (path, 2, 2), "ok"),
            ("other_value", f"{name} = {int(value) + 22}", (path, 2, 2), "mismatch"),
            ("no_file", lines[1], (path.replace("rules", "config"), 2, 2), "missing_file"),
            ("past_end", lines[1], (path, last + 1, last + 1), "out_of_range"),
            ("other_line", lines[1], (path, 3, 3), "mismatch"),
            ("line_below", lines[2], (path, 2, 2), "mismatch"),
            ("part_of_a_word", lines[1][:-1], (path, 2, 2), "mismatch"),
            ("part_of_a_word", lines[1].partition("_")[2][1:], (path, 2, 2), "mismatch"),
            ("part_of_a_line", name, (path, 2, 2), "ok"),
            ("two_quotes", f"{name}`, `{value}", (path, 2, 2), "ok"),
            ("two_quotes", f"{name}`, `{value}0", (path, 2, 2), "mismatch"),
            ("signs", f"{name} . {value}", (path, 2, 2), "mismatch"),
            ("first_line", lines[0], (path, 1, 3), "ok"),
            ("range", lines[2], (path, 1, 3), "ok"),
            ("last_line", lines[-1], (path, last, last), "ok"),
            ("runs_over", lines[-1], (path, last, last + 3), "out_of_range"),
            ("line_zero", lines[0], (path, 0, 1), "out_of_range"),
        ]:
            finding = Finding(f"`{quote}`", Citation(*place))
            description = t(f"lesson_03.citation_status.{about}", count=last)
            yield Case(description, (repo, finding), expected=expected)


def freshness_cases(rng: Random) -> Iterator[Case]:
    for _ in range(2):
        _, lines = _file(rng)
        last, age = len(lines), rng.randint(2, 30)
        read = Read(2, lines[1], age)
        edited = [lines[0], f"{lines[1]}0", *lines[2:]]
        for about, seen, now, expected in [
            ("same", read, lines, True),
            ("edited", read, edited, False),
            ("edited", Read(2, edited[1], age), lines, False),
            ("edited", read, [lines[0], lines[1].lower(), *lines[2:]], False),
            ("elsewhere", read, [*lines[:-1], f"{lines[-1]}0"], True),
            ("pushed_down", read, ["", *lines], False),
            ("spaces", read, [f"{line}  " for line in lines], True),
            ("indented", Read(2, f"    {lines[1]}", age), [f"    {x}" for x in lines], True),
            ("reindented", read, [f"    {line}" for line in lines], True),
            ("last_line", Read(last, lines[-1], age), lines, True),
            ("shorter", Read(last, lines[-1], age), lines[:-1], False),
            ("just_edited", Read(2, lines[1], 0), edited, False),
        ]:
            yield Case(t(f"lesson_03.is_fresh.{about}"), (seen, now[:]), expected=expected)


EXERCISES = [
    Exercise("03", citation_status, status_cases),
    Exercise("03", is_fresh, freshness_cases, core=False),
]
