"""A whole session at a glance, with one question's evidence running through it as a thread."""

from ovillo.comparison.scoring import Verdict
from ovillo.comparison.views.context_map import COLOURS, THREAD, context_map, scale_for
from ovillo.comparison.views.verdicts import LOOKS, badges
from ovillo.errors import OvilloError
from ovillo.lessons.l01_degradation.experiment import Moment, Timeline
from ovillo.translation import t
from ovillo.ui.html import Tone, details, heading, inline, made_by, note, number, pre, small, stack
from ovillo.ui.markup import Html, div, rich
from ovillo.ui.showing import view_of
from ovillo.ui.stepper import stepper
from ovillo.ui.style import BLUE, GREY, GRID, RULE, SMALL, tint
from ovillo.ui.widget import Panel

HEIGHT = 150  # pixels that stand for a full window
GUTTER, MARGIN = 62, 8  # pixels to the left and right of the bars
TICK = 5  # steps between two numbers on the axis


@view_of.register
def timeline_view(timeline: Timeline, step: int | None = None) -> Panel:
    """Opens at `step`; by default, the first at which the answer is no longer right."""
    steps = range(1, len(timeline.moments) + 1)
    failing = (
        n
        for n, moment in zip(steps, timeline.moments, strict=True)
        if moment.outcome and moment.outcome.verdict is not Verdict.CORRECT
    )
    start = step or next(failing, steps[-1])
    if start not in steps:
        raise OvilloError(t("diagnosis.no_such_step", step=step, steps=len(steps)))
    scale = scale_for(timeline.window, max(moment.tokens for moment in timeline.moments))

    def chart(step: int) -> Html:
        return Html(heading(t("map.session")), _session(timeline, step, scale))

    def detail(step: int) -> Html:
        return _detail(timeline, step, scale)

    def saved(step: int) -> Html:
        hint = t("html.run_to_change", label=t("map.step"), option=step)
        return Html(chart(step), detail(step), small(hint))

    return stepper(len(steps), start, chart, detail, saved, margins=(GUTTER, MARGIN))


def _detail(timeline: Timeline, step: int, scale: int) -> Html:
    moment = timeline.moments[step - 1]
    seen = {moment.outcome.verdict for moment in timeline.moments if moment.outcome}
    key = small(rich("map.session_key", signs=badges(each for each in Verdict if each in seen)))
    filled = t(
        "map.filled", step=step, tokens=number(moment.tokens), window=number(timeline.window)
    )
    return stack(
        div(f"margin:0 0 0 {GUTTER}px", key),
        Html(heading(filled), context_map(moment.pieces, scale)),
        _answer(timeline, moment),
        _summary(moment),
        timeline.stopped and note(timeline.stopped, "bad"),
        made_by(timeline.model, estimated=True),
    )


def _answer(timeline: Timeline, moment: Moment) -> Html:
    """What the request holds is a fact; what the model makes of it is the model's."""
    if not moment.outcome:
        return note(t("map.not_yet", doing=moment.doing))
    verdict = moment.outcome.verdict
    if not moment.has_evidence:
        where = rich("map.lost")
    else:
        last = max(index for index, piece in enumerate(moment.pieces) if piece.evidence)
        since = sum(piece.tokens for piece in moment.pieces[last + 1 :])
        kind = "summarised" if moment.pieces[last].kind == "summary" else "present"
        where = rich(
            f"map.{kind if verdict is Verdict.CORRECT else 'buried'}", tokens=number(since)
        )
    said = div("margin:0 0 6px 0", inline(moment.outcome.answer), " ", badges([verdict]))
    tone: Tone = "good" if verdict is Verdict.CORRECT else "bad"
    return note(Html(heading(timeline.question), said, where), tone)


def _summary(moment: Moment) -> Html | None:
    """What the last compaction left, word for word."""
    texts = (p.label for p in moment.pieces if p.kind == "summary" and not p.evidence)
    text = next(texts, None)
    return details(t("map.read_summary"), pre(text, max_lines=None)) if text else None


def _session(timeline: Timeline, step: int, scale: int) -> Html:
    columns = (_column(each, n, scale, n == step) for n, each in enumerate(timeline.moments, 1))
    upright = "display:flex;flex-direction:column;justify-content:space-between"
    sizes = (div("", label) for label in (number(scale), "tokens", "0"))
    axis = div(f"{upright};height:{HEIGHT + 8}px;margin:0 0 22px 0", sizes), t("map.step").lower()
    frame = f"display:flex;min-width:0;border-top:1px dashed {RULE};margin:5px 0 0 0"
    return div(
        f"{GRID}:{GUTTER}px 1fr;padding:0 {MARGIN}px 0 0",
        div(f"{SMALL};text-align:right;padding:0 8px 0 0;line-height:1", axis),
        div(frame, columns, class_="ovillo-plot"),
    )


def _column(moment: Moment, step: int, scale: int, chosen: bool) -> Html:
    """One step: the window's fill from the bottom up, with the thread where the evidence is."""
    pieces = moment.pieces
    summary = sum(piece.tokens for piece in pieces if piece.kind == "summary")
    marked = [index for index, piece in enumerate(pieces) if piece.evidence]
    below = max(sum(piece.tokens for piece in pieces[: max(marked, default=0)]), summary)
    fill = tint(BLUE, 0.9 if chosen else 0.33)

    def band(tokens: int, colour: str) -> Html:
        height = round(HEIGHT * min(tokens / scale, 1))
        return div(f"height:{height}px;margin:0 1px 0 0;background-color:{colour}")

    thread = div(f"height:4px;flex-shrink:0;background-color:{THREAD}")
    layers = [
        band(moment.tokens - below, fill),
        thread if marked else "",
        band(below - summary, fill),
        band(summary, COLOURS["summary"]),
    ]
    upright = f"height:{HEIGHT}px;display:flex;flex-direction:column;justify-content:flex-end"
    tick = div(f"{SMALL};display:flex;justify-content:center;white-space:nowrap", step)
    column = div(upright, layers), _mark(moment, chosen), None if step % TICK else tick
    return div("flex-grow:1;width:0;min-width:0", column, title=moment.doing)


def _mark(moment: Moment, chosen: bool) -> Html:
    colour, sign = LOOKS[moment.outcome.verdict] if moment.outcome else (GREY, "\N{NO-BREAK SPACE}")
    ground = tint(colour, 0.75 if chosen else 0.3 if moment.outcome else 0.12)
    box = "margin:3px 1px 0 0;text-align:center;font-size:11px;line-height:18px;overflow:hidden"
    return div(f"{box};background-color:{ground}", sign)
