"""An audit as JSON, as lines for a terminal, and as a picture."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ovillo.audit.checks import CHECKS, Audit, Judgement
from ovillo.audit.decoy import Decoy
from ovillo.audit.traffic import Exchange, ProgramRun
from ovillo.syllabus import notebook_name, title
from ovillo.translation import language, t
from ovillo.ui import html
from ovillo.ui.markup import Html, bold, div, document
from ovillo.ui.style import AMBER, BLUE, GREY, GRID, RED, SMALL, WASH
from ovillo.workspace import shipped

_MARK = "/* ovillo audit */"
_SHEET = f"""{_MARK} :root {{color-scheme: light dark}} h1 {{font-size: 20px}}
body {{max-width: 860px; margin: 24px auto; padding: 0 16px; font: 14px/1.5 system-ui, sans-serif}}
"""
_KILL = "height:20px;border-left:2px solid"
SIGNS = {True: "✓", False: "✗", None: "–"}
_TONES: dict[bool | None, html.Tone] = {True: "good", False: "bad", None: "info"}


def as_json(audit: Audit) -> dict[str, Any]:
    checks = [
        {
            "id": check,
            "holds": ruling.holds,
            "evidence": _evidence(ruling),
            "excerpt": ruling.excerpt,
            "remedy": "" if ruling.holds else t(f"audit.remedy.{check}"),
            "lesson": CHECKS[check],
        }
        for check, ruling in audit.rulings.items()
    ]
    troubles = [f"{said}\n{printed}".strip() for said, printed in _troubles(audit)]
    return {"checks": checks, "requests_after_kill": audit.requests_after_kill, "errors": troubles}


def lines_of(audit: Audit) -> Iterator[str]:
    for check, ruling in audit.rulings.items():
        yield f"{SIGNS[ruling.holds]} {check:16}{_evidence(ruling)}"
        if ruling.holds is False:
            yield from (f"    | {line}" for line in ruling.excerpt.splitlines())
            yield f"    {t(f'audit.remedy.{check}')} ({_lesson(CHECKS[check])})"
    for said, printed in _troubles(audit):
        yield from ["", said, *(f"    | {line}" for line in printed.splitlines())]
    yield from ["", f"{_tally(audit)} {_after_kill(audit)}".strip()]


def report(audit: Audit, link: Callable[[str], Html] = html.lesson_link) -> Html:
    """Whatever went wrong on the way, the rulings, and a picture of each run."""
    notes = [
        html.note(html.stack(said, html.pre(printed) if printed else None), "bad")
        for said, printed in _troubles(audit)
    ]
    for check, ruling in audit.rulings.items():
        words = [Html(bold(check), " ", html.inline(_evidence(ruling)))]
        if ruling.holds is False:
            words.append(div("margin:8px 0", html.pre(ruling.excerpt) if ruling.excerpt else None))
            words.append(Html(html.inline(t(f"audit.remedy.{check}")), " ", link(CHECKS[check])))
        notes.append(html.note(Html(words), _TONES[ruling.holds]))
    if audit.requests_after_kill:
        notes.append(html.note(_after_kill(audit), "bad"))
    rows = Html([div("margin:0 0 4px 0", note) for note in notes])
    proofs = [ruling.proof for ruling in audit.rulings.values()]
    runs = [lanes(run, audit.decoy, proofs) for run in audit.runs if run.exchanges]
    is_calm = not any(proofs) and {run.name for run in audit.runs}.isdisjoint({"killed", "outage"})
    legend = f"{t('audit.legend')} {'' if is_calm else t('audit.colours')}" if runs else ""
    name = f"audit: {' '.join(SIGNS[ruling.holds] for ruling in audit.rulings.values())}"
    tally = _tally(audit) if len(audit.rulings) > 1 else None
    parts = rows, tally, _after_kill(audit) if audit.requests_after_kill == 0 else None, *runs
    return html.stack(*parts, html.small(legend), html.made_by("simulated", True), name=name)


def page(audit: Audit) -> str:
    """One file that needs nothing else. Its links go to the lessons that came with the kit."""

    def link(lesson: str) -> Html:
        notebook = shipped("notebooks") / language() / notebook_name(lesson)
        return html.link(_lesson(lesson), notebook.as_uri())

    return document(t("audit.title"), _SHEET, report(audit, link))


def is_a_page(file: Path) -> bool:
    with file.open("rb") as stream:
        return _MARK.encode() in stream.read(1_000)


def lanes(run: ProgramRun, decoy: Decoy, proofs: list[Exchange | None]) -> Html:
    """A lane for each conversation, and in it a bar for each request, as tall as its window."""
    top = max(each.request.tokens for each in run.exchanges)
    width = 100 / max(len(run.exchanges) + 1, 16)
    rows = []
    for label, exchanges in zip(_labels(run, decoy), run.conversations.values(), strict=True):
        marks = {run.killed_after + 1: _KILL} if run.killed_after else {}
        for each in exchanges:
            is_answered = each.reply and each not in run.cut_short
            colour = AMBER if each in proofs else BLUE if is_answered else RED
            is_late = 0 < run.killed_after < each.number  # the kill takes a column before it
            height = max(2, round(18 * each.request.tokens / top))
            look = f"height:{height}px;background-color:{GREY if is_late else colour}"
            marks[each.number + is_late] = look
        bars, edge = [], 0
        for column in sorted(marks):
            place = f"margin-left:{(column - 1 - edge) * width:.2f}%;width:{width:.2f}%"
            bars.append(div(place, div(f"width:85%;box-sizing:border-box;{marks[column]}")))
            edge = column
        track = f"display:flex;align-items:flex-end;height:20px;background-color:{WASH}"
        peak = html.number(max(each.request.tokens for each in exchanges))
        rows += [
            div("", label),
            div(f"{track};margin:1px 8px", bars),
            div(f"{SMALL};text-align:right", peak),
        ]
    chart = div(f"{GRID}:150px 1fr 56px;align-items:center;font-size:12px", rows)
    return Html(html.heading(run.title), chart, name="lanes")


def _labels(run: ProgramRun, decoy: Decoy) -> Iterator[str]:
    """A conversation goes by the packages that it surveys, or else by what it was handed."""
    surveys, role = {each.conversation for each in run.surveys(decoy).values()}, "integration"
    for first, (*_, last) in run.conversations.items():
        has_findings = decoy.found_in(last.told) or re.search(r"\.py:\d", last.told)
        if run.name in ("question", "edited"):
            yield t("audit.lane.question")
        elif has_findings and first not in surveys:
            yield t(f"audit.lane.{role}")
            role = "later"
        else:
            paths = decoy.raw_in(last.text) or sorted({*re.findall(r"packages/\w+", last.told)})
            yield ", ".join(paths).replace("packages/", "") or t("audit.lane.other")


def _evidence(ruling: Judgement) -> str:
    if ruling.run and ruling.proof:
        run = ruling.run.title
        return f"{ruling.evidence} {t('audit.see', number=ruling.proof.number, run=run)}"
    return ruling.evidence


def _troubles(audit: Audit) -> Iterator[tuple[str, str]]:
    """What may explain a check that does not hold, each with what the program printed."""
    runs = dict.fromkeys(r.run for r in audit.rulings.values() if r.run and not r.holds)
    for run in runs:
        name, complaint = run.title, run.complaint.strip().splitlines()[-14:]
        if run.refusal:
            yield t("audit.refused", run=name), run.refusal
        if run.ending not in (0, None) and run.name != "outage":
            key = "audit.was_stopped" if run.ending == "endless" else "audit.exited"
            yield t(key, run=name, code=run.ending), "\n".join(line[:200] for line in complaint)


def _lesson(number: str) -> str:
    return t("html.lesson", number=number, title=title(number))


def _tally(audit: Audit) -> str:
    passed = sum(bool(ruling.holds) for ruling in audit.rulings.values())
    return t("audit.tally", passed=passed, count=len(audit.rulings))


def _after_kill(audit: Audit) -> str:
    if (count := audit.requests_after_kill) is None:
        return ""
    return t("audit.orphan", count=count) if count else t("audit.no_orphan")
