"""What happened in a run, event by event, and what one request holds, word for word."""

from collections.abc import Iterable
from itertools import pairwise

from ovillo.agent import trace as kinds
from ovillo.agent.trace import MAIN, Called, Event, Trace
from ovillo.models.model import Request, block_text
from ovillo.techniques.findings import count_tokens
from ovillo.translation import t
from ovillo.ui.html import Text, details, inline, made_by, note, number, pre, small, stack
from ovillo.ui.markup import Html, bold, div
from ovillo.ui.showing import view_of
from ovillo.ui.style import GRID, RULE, SMALL

MOST_ROWS = 40
OPEN_LINES = 6  # an answer longer than this is folded


@view_of.register
def trace_view(trace: Trace, calls: bool = False) -> Html:
    """Tool output is folded. `calls=True` also shows each call to the model, with its size."""
    events = [event for event in trace.events if calls or not isinstance(event, Called)]
    hidden = len(events) - MOST_ROWS
    said = pairwise(trace.events)
    readings = {id(after): call.reply.reading for call, after in said if isinstance(call, Called)}

    def row(event: Event) -> tuple[str, Text]:
        reading = readings.get(id(event))
        return _who(event), Html(_what(event), reading and small(reading))

    rows = [row(event) for event in events[:MOST_ROWS] if event is not events[-1]]
    if hidden > 1:
        rows.append(("", small(t("conversation.more_events", count=hidden - 1))))
    rows += map(row, events[-1:])
    totals = t(
        "conversation.totals",
        calls=len(trace.of(Called)),
        tools=trace.tool_calls(),
        tokens=number(trace.total_tokens()),
    )
    source = made_by(trace.model, trace.estimated)
    return Html(labelled_rows(rows), small(totals), source, name="trace")


@view_of.register
def request_view(request: Request) -> Html:
    rows: list[tuple[str, Text]] = [(t("conversation.system"), pre(request.system))]
    if request.tools:
        rows.append((t("conversation.tools"), ", ".join(f"`{s['name']}`" for s in request.tools)))
    for message in request.messages[:MOST_ROWS]:
        blocks = (pre(block_text(block), 14) for block in message["content"] if block_text(block))
        rows.append((t(f"conversation.{message['role']}"), stack(*blocks)))
    size = t("conversation.size", messages=len(request.messages), tokens=number(request.tokens))
    return Html(labelled_rows(rows), small(size), name="request")


def event_row(event: Event) -> tuple[str, Text]:
    return _who(event), _what(event)


def labelled_rows(rows: Iterable[tuple[str, Text]]) -> Html:
    """Who, in a narrow column, beside what they said or did."""
    line = f"padding:5px 0;border-top:1px solid {RULE}"
    left, right = f"{line};{SMALL};padding-right:14px;line-height:21px", f"{line};min-width:0"
    cells = ([div(left, inline(who)), div(right, inline(what))] for who, what in rows)
    return div(f"{GRID}:auto 1fr", cells)


def folded(text: str) -> Html:
    """A long text shows its first lines, and the rest on request."""
    lines = text.split("\n")
    if len(lines) <= OPEN_LINES + 1:
        return inline(text)
    head, rest = "\n".join(lines[:OPEN_LINES]), lines[OPEN_LINES:]
    more = details(t("conversation.more_lines", count=len(rest)), "\n".join(rest))
    return Html(inline(head), more)


def _who(event: Event) -> str:
    role = t(f"conversation.{type(event).__name__}")
    return role if event.agent == MAIN else f"{event.agent} · {role}"


def _what(event: Event) -> Html:
    match event:
        case kinds.Asked(question=question):
            return bold(folded(question))
        case Called(reply=reply):
            tokens = number(reply.input_tokens)
            return inline(t("conversation.called", tokens=tokens, reason=reply.stop_reason))
        case kinds.UsedTool(name=name, arguments=arguments, output=output):
            shown = (f"{k}={v}" if isinstance(v, bool) else repr(v) for k, v in arguments.items())
            given = ", ".join(shown).replace("`", "'")
            return details(
                f"`{name}({given})` → {number(count_tokens(output))} tokens", pre(output)
            )
        case kinds.Bounced(answer=answer, objection=objection):
            why = objection.replace("<check>\n", "").replace("</check>\n", "")
            return Html(folded(answer), note(why, "bad"))
        case kinds.Answered(answer=answer, objection=objection):
            doubt = note(t("conversation.unverified"), "bad") if objection else ""
            return Html(folded(answer), doubt)
        case kinds.Compacted(tokens_before=before, tokens_after=after, summary=summary):
            sizes = f"{number(before)} → {number(after)} tokens"
            return details(sizes, pre(summary)) if summary else inline(sizes)
        case kinds.Edited(path=path):
            return inline(t("conversation.edited", path=path))
    return inline(repr(event))
