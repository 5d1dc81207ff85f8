"""The Agent SDK's requests, put into the kit's dialect, and the replies put back.

The skills know `search`, `read` and `list_files`; the SDK offers Grep, Read and Glob. Whatever
depends on the machine or the moment (folders, dates, the order in which parallel calls ended) is
dropped on the way in, so the same conversation always gets the same reply.

The adapter adds habits of its own: it delegates when it is asked to use a subagent, saves a fresh
answer when it is offered a tool for notes, and reads again when a hook sends its answer back.
"""

import html
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ovillo.models.model import Block, Message, Request, block_text, blocks_of
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.context import Context, call_key
from ovillo.simulator.facts import facts_in_prose
from ovillo.simulator.noticing import PAGE, Call
from ovillo.simulator.reading.reader import read_focus
from ovillo.simulator.respond import respond
from ovillo.translation import speaking, t

SUMMARY_TOKENS = 1_000  # /compact names no size, so it gets that of the kit's own compaction
UNCOUNTED = 999_999  # Grep says that it left lines out, but not how many

_TOOLS = {"Grep": "search", "Read": "read", "Glob": "list_files"}
_SPECIAL = re.compile(r"[\\.^$*+?()[\]{}|]")
_FOLDER = re.compile(r"Primary working directory: (.+)")
_ASIDE = re.compile(r"\s*<(system-reminder|local-command|command-name)")
_FROM_HOOK = re.compile(
    r"hook additional context: (.*?)(?=\n\n<total_tokens>|\n\nToday's date|</system-reminder>|\Z)",
    re.DOTALL,
)
_SENT_BACK = re.compile(r"Stop hook feedback:\n(.*?)(?:\n</system-reminder>|\Z)", re.DOTALL)
_COMPACT = "create a detailed summary of the conversation"
_FOCUS = re.compile(r"\nAdditional Instructions:\n(.*?)(?:\n\nREMINDER:|\Z)", re.DOTALL)
_SUMMARY = re.compile(
    r"This session is being continued.*?\nSummary:\n(.*?)(?:\n\nIf you need specific|\Z)", re.DOTALL
)
_AROUND_REPORT = re.compile(r"\A.*?The report follows:\n|\nagentId: .*", re.DOTALL)
_LAUNCHED = "Async agent launched"
_NOTIFIED = re.compile(
    r"<tool-use-id>(.*?)</tool-use-id>.*?<summary>(.*?)</summary>"
    r".*?(?:<result>(.*?)</result>.*?)?</task-notification>",
    re.DOTALL,
)
_DELEGATE = re.compile(r"`([\w-]+)` subagent|subagente? `([\w-]+)`")


def is_from_sdk(request: Request) -> bool:
    return "Claude Agent SDK" in request.system or any(s["name"] in _TOOLS for s in request.tools)


def respond_to_sdk(request: Request, seed: int, assumptions: Assumptions) -> list[Block]:
    plain = translated(request)
    context = Context(plain)
    if delegated := _delegate(context):
        return delegated
    reply, _ = respond(plain, seed, assumptions)
    if reply[-1]["type"] == "tool_use":
        return [_renamed(block, _sdk_call(block["name"], block["input"])) for block in reply]
    with speaking(context.language):
        counted = t("simulator.partial", count=UNCOUNTED)
        answer = reply[-1]["text"].replace(counted, t("simulator.partial_uncounted"))
    return _take_note(context, answer) or [{"type": "text", "text": answer}]


def translated(request: Request) -> Request:
    """The same conversation as the kit's own agent would have sent it."""
    texts = [block_text(b) for message in request.messages for b in blocks_of(message["content"])]
    folder = _FOLDER.search("\n".join([request.system, *texts]))
    root = re.compile(rf"{re.escape(folder[1])}[/\\]?" if folder else "$^")
    calls: dict[str, Block] = {}
    messages: list[Message] = []
    for message in _in_the_foreground(request.messages):
        blocks = blocks_of(message["content"])
        if message["role"] == "assistant":
            said = [_kit_call(block, root) for block in blocks if block["type"] != "thinking"]
            calls |= {block["id"]: block for block in said if block["type"] == "tool_use"}
            messages.append({"role": "assistant", "content": said})
            continue
        if not messages or messages[-1]["role"] != "user":
            messages.append({"role": "user", "content": []})
        results = {b["tool_use_id"]: b for b in blocks if b["type"] == "tool_result"}
        content = messages[-1]["content"]
        content += [
            _result(call, results[id_], root) for id_, call in calls.items() if id_ in results
        ]
        for text in (block["text"] for block in blocks if block["type"] == "text"):
            content += [{"type": "text", "text": kept} for kept in _words(message["role"], text)]
    system = re.sub(r"x-anthropic-billing-header:.*|<total_tokens>.*", "", request.system)
    return replace(request, system=system, messages=messages, tools=list(_tools(request)))


def report_in(output: str) -> str:
    """A subagent's own words. The SDK indents them, and adds a warning, an id and a timing."""
    return re.sub(r"(?m)^  ", "", _AROUND_REPORT.sub("", output))


def summary_in(text: str) -> str:
    """What `/compact` wrote, if this is the message with which the SDK carries on after it."""
    return found[1] if (found := _SUMMARY.match(text)) else ""


def objection_in(text: str) -> str:
    """A Stop hook's reason, if this is the message that sends an answer back."""
    return found[1] if (found := _SENT_BACK.search(text)) else ""


def _in_the_foreground(messages: Sequence[Message]) -> list[Message]:
    """A background subagent's report comes later. Here it becomes the result of its call."""
    kept: list[Message] = []
    running: dict[str, Block] = {}
    for message in messages:
        blocks = [dict(block) for block in blocks_of(message["content"])]
        if running and message["role"] == "assistant" and blocks[-1]["type"] == "text":
            continue  # it only said that it was waiting
        for block in blocks:
            text = block_text(block)
            if block["type"] == "tool_result" and text.startswith(_LAUNCHED):
                running[block["tool_use_id"]] = block
                block["content"] = _LAUNCHED
            for call, outcome, report in _NOTIFIED.findall(text):
                if call in running:
                    running.pop(call)["content"] = html.unescape(report or outcome)
        kept.append({**message, "content": blocks})
    return kept


def _tools(request: Request) -> Iterator[Mapping[str, Any]]:
    for tool in request.tools:
        if tool["name"] in _TOOLS:
            ranged: dict[str, Any] = {"start": {}, "end": {}} if tool["name"] == "Read" else {}
            yield {"name": _TOOLS[tool["name"]], "input_schema": {"properties": ranged}}
        else:
            yield {"name": tool["name"], "input_schema": tool.get("input_schema", {})}


def _words(role: str, text: str) -> list[str]:
    """What is left of a text once the SDK's own framing is taken away."""
    if reason := objection_in(text):  # a Stop hook is to the SDK what a check is to the kit
        with speaking("en"):  # the reply's language is the question's
            return [t("agent.bounce", problems=reason)]
    if role == "system" or _ASIDE.match(text):
        return [f"<context>\n{added}\n</context>" for added in _FROM_HOOK.findall(text)]
    if summary := summary_in(text):
        return [f"<summary>\n{summary}\n</summary>"]
    if _COMPACT not in text:
        return [text]
    focus = "".join(_FOCUS.findall(text)[-1:])
    with speaking(read_focus(focus).language or "en"):
        asked = t("agent.summarise", tokens=SUMMARY_TOKENS)
        return [f"{asked}\n{t('agent.focus', focus=focus)}" if focus else asked]


def _sdk_call(name: str, arguments: Mapping[str, Any]) -> Call:
    """`_kit_call` must undo this exactly, or a skill would not recognise its own call."""
    under = {"path": arguments["path"]} if arguments.get("path") else {}
    if name == "search":
        pattern = arguments["pattern"] if arguments.get("regex") else _escaped(arguments["pattern"])
        return "Grep", {"pattern": pattern, **under, "output_mode": "content"}
    if name == "list_files":
        return "Glob", {"pattern": "**/*", **under}
    start, count = arguments["start"], arguments["end"] - arguments["start"] + 1
    # Read does not say how long a file is, so there is no paging on from a first page.
    span = {} if (start, count) == (1, PAGE) else {"offset": start, "limit": count}
    return "Read", {"file_path": arguments["path"], **span}


def _kit_call(block: Block, root: re.Pattern[str]) -> Block:
    if block["type"] != "tool_use" or block["name"] not in _TOOLS:
        return block
    given = block["input"]
    path = root.sub("", given.get("file_path") or given.get("path") or "").replace("\\", "/")
    arguments: dict[str, Any] = {"path": path}
    if block["name"] == "Grep":
        literal = re.sub(r"\\(.)", r"\1", given["pattern"])
        regex = _escaped(literal) != given["pattern"]
        arguments |= {"pattern": given["pattern"] if regex else literal, "regex": regex}
        arguments = {name: value for name, value in arguments.items() if value}
    elif block["name"] == "Read":
        start = given.get("offset", 1)
        arguments |= {"start": start, "end": start + given.get("limit", PAGE) - 1}
    return _renamed(block, (_TOOLS[block["name"]], arguments))


def _result(call: Block, result: Block, root: re.Pattern[str]) -> Block:
    output = root.sub("", block_text(result)).partition("\n\n<system-reminder>")[0]
    path = call["input"].get("path", "")
    match call["name"]:
        case "search":
            output = _hits(output, path)
        case "read":
            output = f"==> {path} <==\n{output}"
        case "list_files":  # Glob lists by date of change
            output = "\n".join(sorted(output.replace("\\", "/").split("\n")))
        case "Agent":
            output = report_in(output)
    return {"type": "tool_result", "tool_use_id": call["id"], "content": output}


def _hits(output: str, path: str) -> str:
    """Grep names no file when it searches only one, and has two ways of cutting its output."""
    lines = re.findall(r"(?m)^(?:([^\s:]+):)??(\d+:.*)", output)
    hits = [(file or path).replace("\\", "/") + f":{rest}" for file, rest in lines]
    cut = "[Showing results with pagination" in output or output.startswith("<persisted-output>")
    return "\n".join([*hits, f"[{UNCOUNTED}]"] if cut else hits)


def _delegate(context: Context) -> list[Block]:
    """The first line names a subagent. Each later line is a task for one, taken in turn."""
    order, *lines = context.question.text.split("\n")
    named = _DELEGATE.search(order)
    tasks = [line.removeprefix("- ") for line in lines]
    if not (named and tasks and any(tool["name"] == "Agent" for tool in context.request.tools)):
        return []
    reports = []
    for task in tasks:
        call = {"description": task[:40], "prompt": task, "subagent_type": named[1] or named[2]}
        if (report := context.results.get(call_key("Agent", call))) is None:
            return [_new_call(context, ("Agent", call))]
        if report == _LAUNCHED:
            with speaking(context.language):
                return [{"type": "text", "text": t("simulator.waiting")}]
        reports.append(report)
    return [{"type": "text", "text": "\n".join(reports)}]


def _take_note(context: Context, answer: str) -> list[Block]:
    """Only what was just read in the code and is cited. A guess or a summary is no finding."""
    cited = any(map(facts_in_prose, answer.split("\n")))
    if context.question.job == "summarise" or not (cited and context.results):
        return []
    for tool in context.request.tools:
        fields = list(tool["input_schema"].get("properties", {}))
        if re.fullmatch(r"mcp__.*not[ea].*", tool["name"]) and len(fields) == 1:
            saved = any(key.startswith(f'["{tool["name"]}"') for key in context.results)
            return [] if saved else [_new_call(context, (tool["name"], {fields[0]: answer}))]
    return []


def _new_call(context: Context, call: Call) -> Block:
    stem = zlib.crc32(repr((context.request.messages, call)).encode())
    return _renamed({"type": "tool_use", "id": f"toolu_{stem:08x}"}, call)


def _renamed(block: Block, call: Call) -> Block:
    return {**block, "name": call[0], "input": call[1]}


def _escaped(literal: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", literal)
