"""The audit: what must be true of the requests. Each check goes by what was drawn for the decoy."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from ovillo.audit.decoy import FILLER, Decoy
from ovillo.audit.meddling import Flood, Outage, PowerCut
from ovillo.audit.program import Program
from ovillo.audit.traffic import Exchange, ProgramRun
from ovillo.audit.trials import Halted, Trials
from ovillo.errors import OvilloError
from ovillo.models.model import block_text
from ovillo.runner import scratch_folder
from ovillo.techniques.findings import count_tokens
from ovillo.techniques.search import snippet
from ovillo.translation import t
from ovillo.ui.html import number

MOST_TOKENS = 5_000  # in one tool result


@dataclass(frozen=True)
class Judgement:
    """`holds` is None if the program never got as far as the check."""

    holds: bool | None
    evidence: str
    run: ProgramRun | None = None
    proof: Exchange | None = None  # of a failure
    excerpt: str = ""


def bounded_output(trials: Trials) -> Judgement:
    run = trials.run("flood", meddling=Flood())
    results = [(e, call, block_text(result)) for e in run.exchanges for call, result in e.results]
    if not any(FILLER in output or trials.decoy.found_in(output) for _, _, output in results):
        return Judgement(None, t("audit.no_code_shown"), run)
    exchange, call, output = max(results, key=lambda result: len(result[-1]))
    evidence = t("audit.largest", tool=call["name"], tokens=number(count_tokens(output)))
    if count_tokens(output) > MOST_TOKENS:
        return Judgement(False, evidence, run, exchange, _around(f"{block_text(call)}\n{output}"))
    return Judgement(True, evidence)


def isolation(trials: Trials) -> Judgement:
    decoy, run = trials.decoy, trials.survey
    surveys = run.surveys(decoy)
    for exchange in run.phase_1(decoy):
        mine = [path for path in surveys if surveys[path].conversation == exchange.conversation]
        if leaked := [path for path in decoy.raw_in(exchange.told) if path not in mine]:
            return _with_raw(t("audit.leaked", packages=_listed(leaked)), decoy, run, exchange)
        if mine and len(held := decoy.raw_in(exchange.text)) > 1:
            return _with_raw(t("audit.shared", packages=_listed(held)), decoy, run, exchange)
    if unread := [package.path for package in decoy.packages if package.path not in surveys]:
        return Judgement(False, t("audit.unread", packages=_listed(unread)), run)
    return Judgement(True, t("audit.isolated", count=len(surveys)))


def integration(trials: Trials) -> Judgement:
    decoy, run = trials.decoy, trials.survey
    if run.integration(decoy):
        return Judgement(True, t("audit.integrated", count=len(decoy.packages)))
    best = max(reversed(run.exchanges), key=lambda each: len(decoy.found_in(each.told)))
    missing = [p.path for p in decoy.packages if p.path not in decoy.found_in(best.told)]
    return _with_opening(t("audit.not_integrated", packages=_listed(missing)), run, best)


def hand_over(trials: Trials) -> Judgement:
    decoy, run = trials.decoy, trials.survey
    if not (together := run.integration(decoy)):
        return Judgement(None, t("audit.needs", check="integration"), run)
    replies = (block for each in run.conversations[together.conversation] for block in each.reply)
    said = "\n".join(map(block_text, replies))
    if not (found := decoy.values_in(said) or decoy.names_in(said)):
        return Judgement(False, t("audit.nothing_found"), run, together, _around(said))
    later = [talk[0] for first, talk in run.conversations.items() if first > together.number]
    for first in later:
        if raw := decoy.raw_in(first.text):
            return _with_raw(t("audit.handed_raw", packages=_listed(raw)), decoy, run, first)
        if not any(fact in first.text for fact in found):
            return _with_opening(t("audit.starts_blank", name=decoy.disputed), run, first)
    if not later:
        return Judgement(False, t("audit.no_follow_up"), run, together, _around(said))
    return Judgement(True, t("audit.handed_over", count=len(later)))


def notes(trials: Trials) -> Judgement:
    if not (known := set(trials.reported.values())):
        return Judgement(None, t("audit.no_values"), trials.survey)
    (name, value), run = trials.subject, trials.question
    if not run.exchanges:
        return Judgement(False, t("audit.not_asked"), run)
    sent = trials.decoy.values_in((first := run.exchanges[0]).text)
    if value not in sent:
        return _with_opening(t("audit.no_note", name=name), run, first)
    if sent >= known > {value}:
        return _with_opening(t("audit.every_note", count=len(sent)), run, first)
    if value not in run.printed:
        evidence = t("audit.no_answer", name=name, value=value)
        return Judgement(False, evidence, run, excerpt=_around(run.printed))
    return Judgement(True, t("audit.noted"))


def fresh_citations(trials: Trials) -> Judgement:
    """Words cannot show that a value is marked as old. A request that has not changed is not."""
    before = "\n".join(each.told for each in trials.question.exchanges) if trials.reported else ""
    if not before or trials.subject[1] not in before:
        return Judgement(None, t("audit.needs", check="notes"))
    name, old = trials.subject
    trials.edit(old, new := f"9{old[:0:-1]}")  # no drawn value begins with 9
    run = trials.run("edited", after="survey", about=name)
    edit = {"name": name, "old": old, "new": new}
    for exchange in (each for each in run.exchanges if old in each.told and new not in each.text):
        if new not in run.printed or set(exchange.told.splitlines()) <= set(before.splitlines()):
            excerpt = _around(exchange.told, old)
            return Judgement(False, t("audit.sent_stale", **edit), run, exchange, excerpt)
    if new not in run.printed:
        evidence = t("audit.printed_stale", **edit)
        return Judgement(False, evidence, run, excerpt=_around(run.printed, old))
    return Judgement(True, t("audit.fresh", **edit))


def resume(trials: Trials) -> Judgement:
    decoy, begun = trials.decoy, dict[str, Exchange]()

    def reads_the_last(exchange: Exchange) -> bool:
        for path in decoy.raw_in(exchange.text):
            begun.setdefault(path, exchange)
        return exchange in [*begun.values()][len(decoy.packages) - 1 :]

    def is_saved() -> bool:
        return set(decoy.found_in(trials.stored_by("killed"))) >= set([*begun][:-1])

    killed = trials.run("killed", meddling=PowerCut(reads_the_last, is_saved))
    if len({each.conversation for each in begun.values()}) < len(decoy.packages):
        return Judgement(None, t("audit.needs", check="isolation"), killed)
    *finished, last = begun
    run = trials.run("resumed", after="killed")
    again = run.surveys(decoy)
    if repeated := [path for path in finished if path in again]:
        evidence = t("audit.repeated", packages=_listed(repeated))
        return _with_opening(evidence, run, again[repeated[0]])
    told_of = {path for exchange in run.exchanges for path in decoy.found_in(exchange.told)}
    if last not in {*again, *told_of}:
        return Judgement(False, t("audit.abandoned", package=last), run)
    if lost := [path for path in finished if path not in told_of]:
        return Judgement(False, t("audit.lost", packages=_listed(lost)), run)
    return Judgement(True, t("audit.resumed", package=last))


def failed_task(trials: Trials) -> Judgement:
    package = trials.decoy.packages[1]
    outage = trials.run("outage", meddling=Outage(package.watermark))
    if not (refused := [each for each in outage.exchanges if package.watermark in each.text]):
        return Judgement(None, t("audit.unread", packages=_listed([package.path])), outage)
    if package.path in (later := trials.run("later", after="outage")).surveys(trials.decoy):
        return Judgement(True, t("audit.retried", package=package.path))
    if later.ending:  # it crashed, and what it printed says more than the refused request
        return Judgement(False, t("audit.unread", packages=_listed([package.path])), later)
    return _with_opening(t("audit.taken_for_done", package=package.path), outage, refused[0])


#: Every check, in order, with the lesson that teaches it.
_LESSONS = {
    bounded_output: "02",
    isolation: "04",
    integration: "04",
    hand_over: "05",
    notes: "06",
    fresh_citations: "03",
    resume: "08",
    failed_task: "08",
}
CHECKS = {check.__name__: lesson for check, lesson in _LESSONS.items()}


@dataclass(frozen=True)
class Audit:
    decoy: Decoy
    runs: list[ProgramRun]
    rulings: dict[str, Judgement]

    @property
    def holds(self) -> bool:
        return all(ruling.holds for ruling in self.rulings.values())

    @property
    def requests_after_kill(self) -> int | None:
        return next((len(r.exchanges) - r.killed_after for r in self.runs if r.killed_after), None)


def audit(
    command: Sequence[str],
    only: Collection[str] = (),
    seconds: float = 60,
    seed: int | None = None,
    progress: Callable[[str], object] = lambda title: None,
) -> Audit:
    """Put a program through these checks, or through all. `seconds` is for each of its runs."""
    if unknown := [check for check in only if check not in CHECKS]:
        raise OvilloError(t("audit.no_such_check", check=unknown[0], known=", ".join(CHECKS)))
    wanted = [check for check in _LESSONS if check.__name__ in only or not only]
    rulings = {check.__name__: Judgement(None, t("audit.halted")) for check in wanted}
    with scratch_folder() as folder:
        trials = Trials(Program(command, seconds, progress), Decoy.drawn(seed), folder)
        for check in wanted:
            try:
                rulings[check.__name__] = check(trials)
            except Halted as reason:
                rulings[check.__name__] = Judgement(None, str(reason), trials.runs[-1])
                break
    return Audit(trials.decoy, trials.runs, rulings)


def _with_raw(evidence: str, decoy: Decoy, run: ProgramRun, exchange: Exchange) -> Judgement:
    marks = (p.watermark for p in decoy.packages if p.watermark in exchange.text)
    excerpt = "\n".join(_around(exchange.text, mark, lines=2) for mark in marks)
    return Judgement(False, evidence, run, exchange, excerpt)


def _with_opening(evidence: str, run: ProgramRun, exchange: Exchange) -> Judgement:
    asked = [block["text"] for block in exchange.blocks("user") if block["type"] == "text"]
    return Judgement(False, evidence, run, exchange, _around("".join(asked[-1:])))


def _around(text: str, word: str = "", lines: int = 6) -> str:
    """A few short lines, from the one that holds `word`."""
    rows = text.strip().splitlines()
    start = next((at for at, row in enumerate(rows) if word in row), 0)
    shown = [snippet(row, row.find(word)) for row in rows[start : start + lines]]
    return "\n".join(shown + ["…"] * (len(rows) > start + lines))


def _listed(paths: Collection[str]) -> str:
    return ", ".join(f"`{path}`" for path in paths)
