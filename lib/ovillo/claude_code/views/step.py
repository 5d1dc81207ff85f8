"""One step: what was said and done in it, and how much room each thing took."""

from markupsafe import Markup

from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.transcript import WindowEntry
from ovillo.claude_code.views.fillers import COLOURS, swatch
from ovillo.translation import t
from ovillo.ui.html import heading, note, number, pre
from ovillo.ui.markup import Html, div, span, tag
from ovillo.ui.style import RULE, SMALL

EXCERPT = 1_500  # characters
ROUNDING = 50  # tokens that are left over when a request is shared out

# A page has thousands of rows, so they are built once with holes in them. `Markup` escapes what
# `%` puts there.
_HEADING = Markup(heading("%s"))
_TITLE = Html(swatch("%s"), "%s", span(SMALL, " · %s tokens"))
_RULED = f"padding:3px 0;border-top:1px solid {RULE};font-size:13px"
_PLAIN_ROW = Markup(div(f"{_RULED};padding-left:14px", _TITLE))
_FOLDED_ROW = Markup(tag("details", _RULED, tag("summary", "cursor:pointer", _TITLE), pre("%s")))


def step_view(diagnosis: Diagnosis, at: int, excerpt: int = EXCERPT) -> Html:
    step = diagnosis.transcript.main.steps[at - 1]
    title = t("diagnosis.step", step=at, tokens=number(step.tokens))
    where = t("diagnosis.at_line", line=step.line)
    found = (note(f"{s.title}: {s.evidence}", "bad") for s in diagnosis.symptoms if s.step == at)
    rows = (_row(entry, excerpt) for entry in step.given + step.made if _is_worth_a_row(entry))
    return Html(_HEADING % f"{title} · {where}", found, rows, name="step")


def name_of(entry: WindowEntry) -> str:
    """What an entry is, in the transcript's own words where it has any."""
    if entry.label:
        return entry.label
    if entry.role in ("prompt", "reply", "summary"):
        return t(f"diagnosis.{entry.role}")
    return t(f"diagnosis.fills.{entry.kind}")


def _is_worth_a_row(entry: WindowEntry) -> bool:
    return entry.kind != "added" or bool(entry.data) or entry.tokens >= ROUNDING


def _row(entry: WindowEntry, excerpt: int) -> Markup:
    text = entry.data[:excerpt].decode(errors="ignore") + "…" * (len(entry.data) > excerpt)
    title = COLOURS[entry.kind], name_of(entry), number(entry.tokens)
    return _FOLDED_ROW % (*title, text) if entry.data else _PLAIN_ROW % title
