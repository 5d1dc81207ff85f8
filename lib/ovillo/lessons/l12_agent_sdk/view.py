"""Pictures of what the Agent SDK did on the bench."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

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

Event = tuple[str, str, str]  # the kind of its row, what it says, and what is folded under that


@view_of.register
def messages_view(bench: Bench, messages: Sequence[Any]) -> Html:
    """What the SDK streamed, less what changes from run to run: folders, ids and timings."""
    events = list(_events(bench, messages))
    rows: list[tuple[str, Text]] = []
    for kind, run in groupby(events, lambda event: event[0]):
        pictures = [_picture(kind, *(_relative(bench, x) for x in texts)) for _, *texts in run]
        together = Html(pictures)
        if len(pictures) > OPEN_CALLS and kind in ("tool", "subagent"):
            together = details(t("sdk.calls", count=len(pictures)), together)
        rows.append((t(f"sdk.row_{kind}"), together))
    made_by = small(t("sdk.made_by", model=model_name(bench.model.label)))
    plain = "\n".join(said.partition("\n")[0] for _, said, _ in events)
    return Html(labelled_rows(rows), made_by, name=_relative(bench, plain))


@view_of.register
def opening_view(opening: Opening) -> Html:
    """The SDK's standing instructions and its note on the machine are named, not shown."""
    own = opening.system.partition("\n\nMessages from the agent that launched you")[0]
    told = [text for text in opening.messages if "Primary working directory" not in text]
    rows: list[tuple[str, Text]] = [
        (t("conversation.system"), Html(pre(own, 8), small(t("sdk.standing")))),
        (t("conversation.tools"), ", ".join(f"`{name}`" for name in opening.tools)),
        *((t("conversation.user"), pre(text)) for text in told),
    ]
    if len(told) < len(opening.messages):
        rows.append((t("sdk.row_environment"), inline(t("sdk.environment"))))
    plain = "\n".join([own.partition("\n")[0], *opening.tools, *told])
    return Html(labelled_rows(rows), name=plain)


def _events(bench: Bench, messages: Sequence[Any]) -> Iterator[Event]:
    import claude_agent_sdk as sdk  # it is optional, and whoever has its messages has it

    calls, said = _calls(messages), ""
    for message in messages:
        match message:  # a hook that fails is passed over, and exit code 2 is no failure
            case sdk.SystemMessage(data={"tag": "hook_callback_failed", "content": content}):
                yield "crashed", t("sdk.function_crashed", event=content.partition(":")[0]), ""
            case sdk.SystemMessage(data={"outcome": "error"} as run) if run.get("exit_code") != 2:
                last = run.get("stderr", "").strip().rpartition("\n")[2]
                yield "crashed", t("sdk.script_crashed", event=run["hook_event"], said=last), ""
            case sdk.AssistantMessage(content=blocks):
                said = _text(blocks)
                yield from (calls[b.id] for b in blocks if isinstance(b, sdk.ToolUseBlock))
            case sdk.UserMessage(content=content) if reason := objection_in(_text(content)):
                yield from (("answer", said, ""), ("sent_back", reason, ""))
            case sdk.UserMessage(content=str(content)) if summary := summary_in(content):
                yield "compacted", t("sdk.summary"), summary
            case sdk.ResultMessage(is_error=True):
                yield "failed", message.result or message.subtype, ""
            case sdk.ResultMessage(result=answer) if answer:
                yield "answer", answer, ""
                if reading := bench.readings.get(answer.strip()):
                    yield "reading", reading, ""


def _calls(messages: Sequence[Any]) -> dict[str, Event]:
    """Each tool call, by its id, with what came of it."""
    blocks = [(m, block) for m in messages for block in getattr(m, "content", ())]
    results = {b.tool_use_id: b.content for _, b in blocks if hasattr(b, "tool_use_id")}
    # A call that starts a background subagent returns at once, and its report comes in a notice.
    results |= {m.tool_use_id: m.summary for m in messages if hasattr(m, "output_file")}
    refusals = (call for m in messages for call in getattr(m, "permission_denials", None) or ())
    denied, calls = {call["tool_use_id"] for call in refusals}, {}
    for message, call in ((m, block) for m, block in blocks if hasattr(block, "input")):
        given = ", ".join(repr(call.input[name]) for name in SHOWN if name in call.input)
        text = f"{call.name}({given})".replace("`", "")
        output = block_text({"type": "tool_result", "content": results.get(call.id) or ""})
        output = report_in(output) if call.name == "Agent" else output
        count = len(output.partition("\n\n[Showing results")[0].splitlines())
        size = t("sdk.line" if count == 1 else "sdk.lines", count=count)
        ran = "subagent" if message.parent_tool_use_id else "tool", f"`{text}` → {size}", output
        calls[call.id] = ("denied", f"`{text}`: {output}", "") if call.id in denied else ran
    return calls


def _text(content: str | Sequence[Any]) -> str:
    return content if isinstance(content, str) else "".join(getattr(b, "text", "") for b in content)


def _relative(bench: Bench, text: str) -> str:
    """A path in a call's arguments has its backslashes doubled."""
    repo = re.escape(str(bench.repo)).replace("\\\\", r"\\+")
    return re.sub(rf"{repo}[/\\]*", "", text).replace(str(bench.folder), "…")


def _picture(kind: str, said: str, under: str) -> Html:
    if kind in ("tool", "subagent", "compacted"):
        return details(said, pre(under, None) if kind == "compacted" else pre(under))
    if kind in ("failed", "denied", "crashed"):
        return note(said, "bad")
    return small(said) if kind == "reading" else folded(said)
