"""A diagnosis as a whole: where the tokens went, the picture, the symptoms and the drafts.

The notebook and the page show it as it is, and the terminal shows its plain text.
"""

from collections.abc import Callable, Iterator, Sequence

from ovillo.claude_code.diagnosis import LEADING, Diagnosis
from ovillo.claude_code.spending import rewritten
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.views.fillers import RANKS, brief, legend
from ovillo.models.model import model_name
from ovillo.syllabus import title
from ovillo.translation import t
from ovillo.ui.html import Text, details, heading, inline, note, number, pre, small, stack, table
from ovillo.ui.markup import Html, bold, div, span
from ovillo.ui.style import GREY, MONO, SMALL, tint

MOST_ROWS, MOST_NAMED = 40, 3

Row = Sequence[str | int | None]
Link = Callable[[str], Text]  # from a lesson's number


def _lesson(which: str) -> str:
    return t("html.lesson", number=which, title=title(which))


def report(diagnosis: Diagnosis, picture: Html | None = None, link: Link = _lesson) -> list[Html]:
    """Its parts, from the top."""
    symptoms, sizes = diagnosis.symptoms, diagnosis.sizes
    figures = {"steps": len(sizes), "total": sum(sizes), "peak": max(sizes, default=0)}
    written = {name: number(figure) for name, figure in figures.items()}
    cards = [_card(rank, each, link) for rank, each in enumerate(symptoms[:MOST_ROWS], 1)]
    others = f"{t('diagnosis.others')}: {number(len(symptoms) - LEADING)}"
    verdict = "healthy" if diagnosis.healthy else "no_one_cause" if sizes else "no_replies"
    remark = note(t(f"diagnosis.{verdict}", **written), "good" if diagnosis.healthy else "info")
    drafts = vars(diagnosis.handover).items() if diagnosis.handover else []
    parts = [
        heading(t("diagnosis.overview", symptoms=number(len(symptoms)), **written)),
        Html(_account(diagnosis)) if diagnosis.spent_on else None,
        picture,
        *(cards[:LEADING] or [remark]),
        details(others, stack(*cards[LEADING:])) if cards[LEADING:] else None,
        _what_ifs(diagnosis.what_ifs) if picture else None,  # a terminal cannot fold them away
        *_listings(diagnosis),
        *(details(t(f"diagnosis.{name}"), pre(text, None)) for name, text in drafts if text),
        small(_caveats(diagnosis)),
    ]
    return [part for part in parts if part]


def _account(diagnosis: Diagnosis) -> Iterator[Html]:
    """The share of each kind, the names in them, and how the cache took them."""
    yield legend(((each.kind, each.tokens) for each in diagnosis.spent_on), t("diagnosis.shares"))
    for spent in diagnosis.spent_on:
        if dearest := list(spent.named.items())[:MOST_NAMED]:
            names = ", ".join(f"{name} ({brief(tokens)})" for name, tokens in dearest)
            yield small(t(f"diagnosis.named.{spent.kind}", names=names))
    cache = diagnosis.cache
    if cache.cached or cache.rewritten:
        parts = {name: brief(getattr(cache, name)) for name in ("fresh", "cached", "rewritten")}
        yield small(t("diagnosis.cache", **parts))
    if worst := max(cache.pauses, key=rewritten, default=None):
        figures = {"minutes": number(round(worst.pause / 60)), "tokens": number(rewritten(worst))}
        yield small(t("diagnosis.pauses", count=len(cache.pauses), step=worst.number, **figures))


def _card(rank: int, symptom: Symptom, link: Link) -> Html:
    colour = RANKS[rank - 1] if rank <= LEADING else GREY
    circle = "display:inline-block;width:18px;height:18px;line-height:18px;border-radius:9px"
    ink = "text-align:center;font-size:12px;font-weight:700;color:#000"
    badge = span(f"{circle};{ink};background-color:{colour}", str(rank))
    place = f" · {t('diagnosis.axis')} {symptom.step} · {t('diagnosis.at_line', line=symptom.line)}"
    remedy = Html(inline(symptom.remedy), " ", link(symptom.lesson))
    return div(
        f"padding:8px 14px;border-left:3px solid {colour};background-color:{tint(colour, 0.09)}",
        div("margin:0 0 3px 0", badge, " ", bold(symptom.title), span(SMALL, place)),
        div("", symptom.sentence),
        (div(f"{MONO};{SMALL};overflow-wrap:anywhere", line) for line in symptom.shown_quotes),
        div("", bold(t("diagnosis.cost")), " ", symptom.price),
        div("", bold(t("diagnosis.remedy")), " ", remedy),
    )


def _what_ifs(rows: Sequence[Row]) -> Html | None:
    """No fact marks most changes of task, but the reader knows them at sight."""
    listed = table(t("diagnosis.what_ifs.columns").split("|"), rows, t("diagnosis.what_ifs.limit"))
    return details(t("diagnosis.what_ifs"), listed) if rows else None


def _listings(diagnosis: Diagnosis) -> Iterator[Html]:
    """Folded away, except for what the plugin did."""
    actions = []
    for action in diagnosis.plugin:
        name, unit = t(f"diagnosis.plugin.{action.kind}").split("|")
        actions.append((name, action.times, f"{unit}: {number(action.count)}"))
    if actions:
        yield Html(heading(t("diagnosis.plugin")), _table("plugin", actions))
    compactions: list[Row] = []
    for each in diagnosis.compactions:
        trigger = t(f"diagnosis.trigger.{each.boundary.trigger}")
        files = each.files_read, len(each.named), len(each.fetched_again)
        compactions.append((each.boundary.step, trigger, each.boundary.tokens_before, *files))
    subagents: list[Row] = [
        (each.step, each.task, each.peak_tokens or None, each.report_tokens or None)
        for each in diagnosis.transcript.subagents
    ]
    for name, rows in (("compactions", compactions), ("subagents", subagents)):
        if rows:
            yield details(f"{t(f'diagnosis.{name}')}: {number(len(rows))}", _table(name, rows))


def _table(name: str, rows: Sequence[Row]) -> Html:
    caption = t("diagnosis.first_rows", count=MOST_ROWS) if rows[MOST_ROWS:] else ""
    return table(t(f"diagnosis.{name}.columns").split("|"), rows[:MOST_ROWS], caption)


def _caveats(diagnosis: Diagnosis) -> str:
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
