"""What the terminal, the page and the notebook all say about a diagnosis."""

from collections.abc import Iterator
from dataclasses import dataclass

from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.spending import Spent, rewritten
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.views.fillers import brief
from ovillo.models.model import model_name
from ovillo.syllabus import title
from ovillo.translation import t
from ovillo.ui.html import number

MOST_NAMED = 3


@dataclass(frozen=True)
class Tabulated:
    name: str
    rows: list[list[str | int | None]]

    @property
    def title(self) -> str:
        return t(f"diagnosis.{self.name}")

    @property
    def headers(self) -> list[str]:
        return t(f"diagnosis.{self.name}.columns").split("|")


def overview(diagnosis: Diagnosis) -> str:
    return t(
        "diagnosis.overview",
        steps=number(len(diagnosis.sizes)),
        total=number(sum(diagnosis.sizes)),
        peak=number(diagnosis.transcript.main.peak_tokens),
        symptoms=number(len(diagnosis.symptoms)),
    )


def spending(diagnosis: Diagnosis) -> Iterator[str]:
    """What the shares of each kind leave unsaid: the names in them, and the cache."""
    cache = diagnosis.cache
    yield from (_named(spent) for spent in diagnosis.spent_on if spent.named)
    if cache.cached or cache.rewritten:
        parts = {name: getattr(cache, name) for name in ("fresh", "cached", "rewritten")}
        yield t("diagnosis.cache", **{name: brief(tokens) for name, tokens in parts.items()})
    if cache.pauses:
        worst = max(cache.pauses, key=rewritten)
        yield t(
            "diagnosis.pauses",
            count=len(cache.pauses),
            minutes=number(round(worst.pause / 60)),
            step=worst.number,
            tokens=number(rewritten(worst)),
        )


def _named(spent: Spent) -> str:
    dearest = list(spent.named.items())[:MOST_NAMED]
    names = ", ".join(f"{name} ({brief(tokens)})" for name, tokens in dearest)
    return t(f"diagnosis.named.{spent.kind}", names=names)


def verdict(diagnosis: Diagnosis) -> str:
    """For a session with no symptom."""
    if not diagnosis.sizes:
        return t("diagnosis.no_replies")
    peak = number(max(diagnosis.sizes))
    return t("diagnosis.healthy" if diagnosis.healthy else "diagnosis.no_one_cause", peak=peak)


def place(symptom: Symptom) -> str:
    return f"{t('diagnosis.axis')} {symptom.step} · {t('diagnosis.at_line', line=symptom.line)}"


def lesson(which: str) -> str:
    return t("html.lesson", number=which, title=title(which))


def listings(diagnosis: Diagnosis) -> list[Tabulated]:
    """Those that have any rows."""
    names = "plugin", "compactions", "subagents"
    plugin, compactions, subagents = (Tabulated(name, []) for name in names)
    for action in diagnosis.plugin:
        name, unit = t(f"diagnosis.plugin.{action.kind}").split("|")
        plugin.rows.append([name, action.times, f"{unit}: {number(action.count)}"])
    for each in diagnosis.compactions:
        trigger = t(f"diagnosis.trigger.{each.boundary.trigger}")
        files = each.files_read, len(each.named), len(each.fetched_again)
        compactions.rows.append([each.boundary.step, trigger, each.boundary.tokens_before, *files])
    for one in diagnosis.transcript.subagents:
        subagents.rows.append(
            [one.step, one.task, one.peak_tokens or None, one.report_tokens or None]
        )
    return [listing for listing in (plugin, compactions, subagents) if listing.rows]


def drafts(diagnosis: Diagnosis) -> list[tuple[str, str]]:
    """The title and the text of each that there is."""
    written = vars(diagnosis.handover) if diagnosis.handover else {}
    return [(t(f"diagnosis.{name}"), text) for name, text in written.items() if text]


def caveats(diagnosis: Diagnosis) -> str:
    """Which model it was, what is estimated, and what was not looked at."""
    transcript = diagnosis.transcript
    unknown = t("diagnosis.unknown")
    named = t("diagnosis.scripted") if transcript.model == "scripted" else transcript.model
    model, version = model_name(named) or unknown, transcript.version or unknown
    unread = sum(not subagent.thread.steps for subagent in transcript.subagents)
    said = [
        t("diagnosis.made_by", model=model, version=version),
        t("diagnosis.estimated" if transcript.main.estimated else "diagnosis.counted"),
        t("diagnosis.mid_turn") if transcript.main.in_mid_turn else "",
        t("diagnosis.skipped", count=transcript.skipped_lines) if transcript.skipped_lines else "",
        t("diagnosis.unread_subagents", count=unread) if unread else "",
        "" if diagnosis.citations_checked else t("diagnosis.no_repo"),
    ]
    return " ".join(filter(None, said))
