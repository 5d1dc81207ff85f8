"""Pictures of what the Agent SDK did on lesson 12's bench.

The SDK is optional, so its messages are told apart by their fields and it is never imported here.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ovillo.comparison.views.conversation import folded, labelled_rows
from ovillo.lessons.l12_agent_sdk.experiment import Bench, Opening
from ovillo.models.model import block_text, model_name
from ovillo.simulator.agent_sdk import objection_in, report_in, summary_in
from ovillo.translation import t
from ovillo.ui.html import Text, details, inline, note, pre, small
from ovillo.ui.markup import Html
from ovillo.ui.showing import view_of

OPEN_CALLS = 4  # a longer run of tool calls is folded
SHOWN = ("subagent_type", "prompt", "pattern", "path", "file_path")  # of a call's arguments


class _Event(NamedTuple):
    kind: str
    text: str
    output: str | None = None  # if it is a tool call


@view_of.register
def messages_view(bench: Bench, messages: Sequence[Any]) -> Html:
    """What the SDK streamed, less what changes from run to run: folders, ids and timings."""
    events = list(_events(bench, messages))
    rows: list[tuple[str, Text]] = []
    for kind, run in groupby(events, lambda event: event.kind):
        pictures = [_picture(event) for event in run]
        together = Html(pictures)
        if len(pictures) > OPEN_CALLS and kind in ("tool", "subagent"):
            together = details(t("sdk.calls", count=len(pictures)), together)
        rows.append((t(f"sdk.row_{kind}"), together))
    made_by = small(t("sdk.made_by", model=model_name(bench.model.label)))
    plain = "\n".join(_headline(event).partition("\n")[0] for event in events)
    return Html(labelled_rows(rows), made_by, name=plain)


@view_of.register
def opening_view(opening: Opening) -> Html:
    """The SDK's standing instructions and its note on the machine are named, not shown."""
    own = opening.system.partition("\n\nMessages from the agent that launched you")[0]
    rows: list[tuple[str, Text]] = [
        (t("conversation.system"), Html(pre(own, 8), small(t("sdk.standing")))),
        (t("conversation.tools"), ", ".join(f"`{name}`" for name in opening.tools)),
    ]
    told = [text for text in opening.messages if "Primary working directory" not in text]
    rows += [(t("conversation.user"), pre(text)) for text in told]
    if len(told) < len(opening.messages):
        rows.append((t("sdk.row_environment"), inline(t("sdk.environment"))))
    return Html(
        labelled_rows(rows), name="\n".join([own.partition("\n")[0], *opening.tools, *told])
    )


def _events(bench: Bench, messages: Sequence[Any]) -> Iterator[_Event]:
    blocks = [b for m in messages if isinstance(getattr(m, "content", ""), list) for b in m.content]
    outputs = {b.tool_use_id: _output(b) for b in blocks if hasattr(b, "tool_use_id")}
    # A call that starts a background subagent returns at once, and its report comes in a notice.
    outputs |= {m.tool_use_id: m.summary for m in messages if hasattr(m, "output_file")}

    refusals = (call for m in messages for call in getattr(m, "permission_denials", None) or ())
    denied = {call["tool_use_id"] for call in refusals}

    def relative(text: str) -> str:
        inside = re.sub(rf"{re.escape(str(bench.repo))}[/\\]?", "", text)
        return inside.replace(str(bench.folder), "…")

    said = ""
    for message in messages:
        if crash := _crash(getattr(message, "data", {})):
            yield _Event("crashed", relative(crash))
        content = getattr(message, "content", [])
        text = "".join(getattr(block, "text", "") for block in content) or str(content)
        if reason := objection_in(text):
            yield from (_Event("answer", relative(said)), _Event("sent_back", relative(reason)))
        said = text if hasattr(message, "model") else said
        if isinstance(content, str):
            if summary := summary_in(content):
                yield _Event("compacted", relative(summary))
            continue
        for call in (block for block in content if hasattr(block, "input")):
            given = ", ".join(
                repr(relative(str(call.input[name]))) for name in SHOWN if name in call.input
            )
            kind = "subagent" if message.parent_tool_use_id else "tool"
            text = f"{call.name}({given})".replace("`", "")
            output = relative(outputs.get(call.id, ""))
            yield (
                _Event("denied", f"`{text}`: {output}")
                if call.id in denied
                else _Event(kind, text, output)
            )
        if getattr(message, "is_error", False):
            yield _Event("failed", relative(message.result or message.subtype))
        elif getattr(message, "result", ""):
            yield _Event("answer", relative(message.result))
            if reading := bench.readings.get(message.result.strip()):
                yield _Event("reading", reading)


def _crash(data: Mapping[str, Any]) -> str:
    """Claude Code goes on as if a hook that failed had said nothing. Exit code 2 is no failure."""
    if data.get("tag") == "hook_callback_failed":
        return t("sdk.function_crashed", event=data["content"].partition(":")[0])
    if data.get("outcome") == "error" and data.get("exit_code") != 2:
        last = data.get("stderr", "").strip().rpartition("\n")[2]
        return t("sdk.script_crashed", event=data["hook_event"], said=last)
    return ""


def _output(result: Any) -> str:
    text = block_text({"type": "tool_result", "content": result.content or ""})
    return report_in(text) if "[Subagent hand-back]" in text else text


def _headline(event: _Event) -> str:
    if event.output is None:
        return event.text
    count = len(event.output.partition("\n\n[Showing results")[0].splitlines())
    return f"`{event.text}` → {t('sdk.line' if count == 1 else 'sdk.lines', count=count)}"


def _picture(event: _Event) -> Html:
    if event.output is not None:
        return details(_headline(event), pre(event.output))
    if event.kind == "compacted":
        return details(t("sdk.summary"), pre(event.text, None))
    if event.kind in ("failed", "denied", "crashed"):
        return note(event.text, "bad")
    return small(event.text) if event.kind == "reading" else folded(event.text)
