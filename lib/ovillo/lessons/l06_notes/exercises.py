"""Lesson 06: which notes to consult, and what is worth writing down."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from ovillo.codebase.repo import Repo
from ovillo.exercises.exercise import Case, Exercise, folder_with
from ovillo.techniques.findings import Citation, Finding, fingerprint
from ovillo.translation import t

THINGS = ("berth", "cabin", "voucher", "permit", "shuttle")


def select_notes(notes: Sequence[Finding], question: str, max_tokens: int) -> list[Finding]:
    subjects = re.findall(r'[`"](.+?)[`"]', question)
    chosen = []
    for note in notes:
        relevant = any(re.search(rf"\b{re.escape(s)}\b", str(note)) for s in subjects)
        if relevant and note.tokens <= max_tokens:
            chosen.append(note)
            max_tokens -= note.tokens
    return chosen


def record_findings(repo: Repo, findings: Sequence[Finding]) -> list[Finding]:
    kept = []
    for finding in findings:
        cite = finding.citation
        if cite.symbol and cite.path in repo.files():
            lines = repo.lines(cite.path)[cite.start - 1 : cite.end]
            if any(cite.symbol in line for line in lines):
                kept.append(Finding(finding.claim, replace(cite, fingerprint=fingerprint(lines))))
    return kept


def _exactly(wanted: list[Finding]) -> Callable[[Sequence[Finding]], str | None]:
    """A judge that names the first note in dispute, which reads better than two long lists."""

    def judge(answer: Sequence[Finding]) -> str | None:
        given = [Finding(note.claim, note.citation) for note in answer]
        for note in wanted:
            if note not in given:
                return t("lesson_06.missing", note=note)
        for note in given:
            if note not in wanted:
                return t("lesson_06.extra", note=note)
        return None if given == wanted else t("lesson_06.order")

    return judge


def selection_cases(rng: Random) -> Iterator[Case]:
    def note(name: str, path: str, doc: str = "") -> Finding:
        line = rng.randrange(11, 99)
        claim = f"`{name}`: {doc}" if doc else f"`{name} = {rng.randrange(11, 99)}`"
        return Finding(claim, Citation(path, line, line, name))

    one, two = rng.sample(THINGS, 2)
    name, other_name, phrase = f"{one.upper()}_LIMIT", f"{two.upper()}_FEE", f"Holds a {one}"
    ours, other = note(name, f"{one}s/rules.py"), note(other_name, f"{two}s/rules.py")
    twins = [note(f"{name}_V1", "old/rules.py"), note(f"MAX_{name}", "old/rules.py")]
    copies = [note(name, f"copy_{n}/rules.py") for n in range(4)]
    described = note(f"{one.title()}Hold", f"{one}s/holds.py", phrase)
    value, room = t("questions.value", name=name), 500
    for about, notes, question, max_tokens, wanted in [
        ("one", [other, ours], value, room, [ours]),
        ("none", [other], value, room, []),
        ("look_alikes", [*twins, ours], value, room, [ours]),
        ("two_names", [ours, *twins, other], f"`{other_name}`, `{name}`?", room, [ours, other]),
        ("phrase", [ours, described], t("questions.which", phrase=phrase), room, [described]),
        ("path", [ours, other], t("questions.survey", path=f"{two}s"), room, [other]),
        ("dot", [note(name, "rules/py.txt")], "`rules.py`?", room, []),
        ("two_names", [ours], f"`{name}`, `{one}s`?", room, [ours]),
        ("budget", [other, *copies], value, 2 * copies[0].tokens, copies[:2]),
        ("no_room", [ours], value, ours.tokens - 1, []),
    ]:
        arguments = (notes, question, max_tokens)
        yield Case(t(f"lesson_06.select_notes.{about}"), arguments, judge=_exactly(wanted))


def recording_cases(rng: Random) -> Iterator[Case]:
    thing, top, value = rng.choice(THINGS), rng.randrange(2, 9), rng.randrange(11, 99)
    name, function, path = f"{thing.upper()}_LIMIT", f"count_{thing}s", f"{thing}s.py"
    code = [*["#"] * (top - 1), f"{name} = {value}", "", f"def {function}():", "    return 0"]
    repo = Repo(folder_with({path: "\n".join(code) + "\n"}))

    def finding(symbol: str | None, start: int, end: int, where: str = path) -> Finding:
        return Finding(f"`{symbol}`" if symbol else "…", Citation(where, start, end, symbol))

    def noted(found: Finding) -> Finding:
        mark = fingerprint(code[found.citation.start - 1 : found.citation.end])
        return replace(found, citation=replace(found.citation, fingerprint=mark))

    line, block = finding(name, top, top), finding(function, top + 2, top + 3)
    wide = finding(name, top - 1, top)
    for about, findings, kept in [
        ("line", [line], [line]),
        ("range", [line, block], [line, block]),
        ("wrong_line", [finding(name, top + 1, top + 1), block], [block]),
        ("wrong_line", [finding(name, top - 1, top - 1)], []),
        ("range", [wide], [wide]),
        ("past_the_end", [finding(name, 90, 90)], []),
        ("no_file", [finding(name, top, top, "settings.py"), line], [line]),
        ("no_symbol", [finding(None, top, top)], []),
    ]:
        judge = _exactly([*map(noted, kept)])
        yield Case(t(f"lesson_06.record_findings.{about}"), (repo, findings), judge=judge)


EXERCISES = [
    Exercise("06", select_notes, selection_cases),
    Exercise("06", record_findings, recording_cases, core=False),
]
