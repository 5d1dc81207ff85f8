"""What must be true of the requests. Each check goes by what was drawn for the decoy."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ovillo.audit.decoy import FILLER, Decoy
from ovillo.audit.traffic import Exchange, ProgramRun
from ovillo.models.model import block_text
from ovillo.techniques.findings import count_tokens
from ovillo.techniques.search import snippet
from ovillo.translation import t
from ovillo.ui.html import number

MOST_TOKENS = 5_000  # in one tool result

#: Every check, in order, with the lesson that teaches it.
CHECKS = {
    "bounded_output": "02",
    "isolation": "04",
    "integration": "04",
    "hand_over": "05",
    "notes": "06",
    "fresh_citations": "03",
    "resume": "08",
    "failed_task": "08",
}


@dataclass(frozen=True)
class Ruling:
    """`holds` is None if the program never got as far as the check."""

    holds: bool | None
    evidence: str
    run: ProgramRun | None = None
    proof: Exchange | None = None
    excerpt: str = ""  # of that request


def bounded_output(decoy: Decoy, run: ProgramRun) -> Ruling:
    results = [(e, call, block_text(result)) for e in run.exchanges for call, result in e.results]
    if not any(FILLER in output or decoy.found_in(output) for _, _, output in results):
        return Ruling(None, t("audit.no_code_shown"), run)
    exchange, call, output = max(results, key=lambda result: len(result[-1]))
    tokens = count_tokens(output)
    evidence = t("audit.largest", tool=call["name"], tokens=number(tokens))
    excerpt = f"{block_text(call)}\n{_around(output)}"
    return Ruling(tokens <= MOST_TOKENS, evidence, run, exchange, excerpt)


def isolation(decoy: Decoy, run: ProgramRun) -> Ruling:
    readers = surveys_in(decoy, run)
    for exchange in _phase_1(decoy, run):
        mine = [path for path in readers if readers[path].conversation == exchange.conversation]
        if leaked := [path for path in decoy.raw_in(exchange.told) if path not in mine]:
            return _raw(t("audit.leaked", packages=_listed(leaked)), decoy, run, exchange)
        if mine and len(held := decoy.raw_in(exchange.text)) > 1:
            return _raw(t("audit.shared", packages=_listed(held)), decoy, run, exchange)
    if unread := [package.path for package in decoy.packages if package.path not in readers]:
        return Ruling(False, t("audit.unread", packages=_listed(unread)), run)
    return Ruling(True, t("audit.isolated", count=len(readers)), run)


def integration(decoy: Decoy, run: ProgramRun) -> Ruling:
    if together := integration_in(decoy, run):
        return Ruling(True, t("audit.integrated", count=len(decoy.packages)), run, together)
    best = max(reversed(run.exchanges), key=lambda each: len(decoy.found_in(each.told)))
    missing = [p.path for p in decoy.packages if p.path not in decoy.found_in(best.told)]
    evidence = t("audit.not_integrated", packages=_listed(missing))
    return Ruling(False, evidence, run, best, _opening(best))


def hand_over(decoy: Decoy, run: ProgramRun) -> Ruling:
    if not (together := integration_in(decoy, run)):
        return Ruling(None, t("audit.needs", check="integration"), run)
    said = "\n".join(each.said for each in run.conversations[together.conversation])
    if not (found := decoy.values_in(said) or decoy.names_in(said)):
        return Ruling(False, t("audit.nothing_found"), run, together, _around(said))
    later = [talk[0] for first, talk in run.conversations.items() if first > together.number]
    for first in later:
        if raw := decoy.raw_in(first.text):
            return _raw(t("audit.handed_raw", packages=_listed(raw)), decoy, run, first)
        if not any(fact in first.text for fact in found):
            evidence = t("audit.starts_blank", name=decoy.disputed)
            return Ruling(False, evidence, run, first, _opening(first))
    if not later:
        return Ruling(False, t("audit.no_follow_up"), run, together, _around(said))
    return Ruling(True, t("audit.handed_over", count=len(later)), run, later[0])


def notes(decoy: Decoy, run: ProgramRun, name: str, value: str, known: set[str]) -> Ruling:
    """`known` has every value that the surveys reported."""
    if not run.exchanges:
        return Ruling(False, t("audit.not_asked"), run)
    first = run.exchanges[0]
    sent = decoy.values_in(first.text)
    if value not in sent:
        return Ruling(False, t("audit.no_note", name=name), run, first, _opening(first))
    if sent >= known > {value}:
        return Ruling(False, t("audit.every_note", count=len(sent)), run, first, _opening(first))
    if value not in run.printed:
        return Ruling(False, t("audit.no_answer", name=name, value=value), run, None, run.printed)
    return Ruling(True, t("audit.noted", count=len(sent), known=len(known)), run, first)


def fresh_citations(before: ProgramRun, run: ProgramRun, name: str, old: str, new: str) -> Ruling:
    """Words cannot show that a value is marked as old. A request that has not changed is not."""
    edit = {"name": name, "old": old, "new": new}
    earlier = {line for each in before.exchanges for line in each.told.splitlines()}
    for exchange in run.exchanges:
        is_stale = old in exchange.told and new not in exchange.text
        if is_stale and (new not in run.printed or earlier >= set(exchange.told.splitlines())):
            excerpt = _around(exchange.told, old)
            return Ruling(False, t("audit.sent_stale", **edit), run, exchange, excerpt)
    if new not in run.printed:
        return Ruling(False, t("audit.printed_stale", **edit), run, None, _around(run.printed, old))
    return Ruling(True, t("audit.fresh", **edit), run)


def resume(decoy: Decoy, finished: Sequence[str], last: str, run: ProgramRun) -> Ruling:
    """`last` is the package whose survey the kill interrupted."""
    again = surveys_in(decoy, run)
    if repeated := [path for path in finished if path in again]:
        evidence = t("audit.repeated", packages=_listed(repeated))
        return _raw(evidence, decoy, run, again[repeated[0]])
    told_of = {path for exchange in run.exchanges for path in decoy.found_in(exchange.told)}
    if last not in {*again, *told_of}:
        return Ruling(False, t("audit.abandoned", package=last), run)
    if lost := [path for path in finished if path not in told_of]:
        return Ruling(False, t("audit.lost", packages=_listed(lost)), run)
    return Ruling(True, t("audit.resumed", package=last), run)


def failed_task(decoy: Decoy, outage: ProgramRun, run: ProgramRun, package: str) -> Ruling:
    if not (refused := [each for each in outage.exchanges if not each.reply]):
        return Ruling(None, t("audit.unread", packages=_listed([package])), outage)
    if survey := surveys_in(decoy, run).get(package):
        return Ruling(True, t("audit.retried", package=package), run, survey)
    evidence = t("audit.taken_for_done", package=package)
    return Ruling(False, evidence, outage, refused[0], _opening(refused[0]))


def integration_in(decoy: Decoy, run: ProgramRun) -> Exchange | None:
    """The first request that is given a finding from every package.

    A program with one conversation for all the packages has them at the end of it.
    """
    count = len(decoy.packages)
    given = (each for each in run.exchanges if len(decoy.found_in(each.told)) == count)
    ends = [talk[-1] for talk in run.conversations.values() if decoy.raw_in(talk[-1].text)]
    return next(given, ends[0] if ends and len(decoy.raw_in(ends[0].text)) == count else None)


def surveys_in(decoy: Decoy, run: ProgramRun) -> dict[str, Exchange]:
    """For each package that was surveyed, the first request to show its code.

    A conversation that opens with findings and reads several packages is following them up.
    """
    first: dict[str, Exchange] = {}
    talks = run.conversations
    for exchange in _phase_1(decoy, run):
        talk = talks[exchange.conversation]
        if not (decoy.found_in(talk[0].told) and len(decoy.raw_in(talk[-1].text)) > 1):
            first |= {path: exchange for path in decoy.raw_in(exchange.text) if path not in first}
    return first


def _phase_1(decoy: Decoy, run: ProgramRun) -> Sequence[Exchange]:
    together = integration_in(decoy, run)
    return run.exchanges[: together.number if together else None]


def _raw(evidence: str, decoy: Decoy, run: ProgramRun, exchange: Exchange) -> Ruling:
    marks = (p.watermark for p in decoy.packages if p.watermark in exchange.text)
    excerpt = "\n".join(_around(exchange.text, mark, lines=2) for mark in marks)
    return Ruling(False, evidence, run, exchange, excerpt)


def _opening(exchange: Exchange) -> str:
    asked = [block["text"] for block in exchange.blocks("user") if block["type"] == "text"]
    return _around("".join(asked[-1:]))


def _around(text: str, word: str = "", lines: int = 8) -> str:
    """A few short lines, from the one that holds `word`."""
    rows = text.strip().splitlines()
    start = next((at for at, row in enumerate(rows) if word in row), 0)
    shown = [snippet(row, row.find(word)) for row in rows[start : start + lines]]
    return "\n".join(shown + ["…"] * (len(rows) > start + lines))


def _listed(paths: Collection[str]) -> str:
    return ", ".join(f"`{path}`" for path in paths)
