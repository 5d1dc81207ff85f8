"""The Agent SDK's requests, less its own framing.

Whatever depends on the machine or the moment (folders, dates, the order in which parallel calls
ended) is dropped on the way in, so the same conversation always gets the same reply.
"""

import copy
import html
import re
from collections.abc import Sequence
from dataclasses import replace

from ovillo.models.model import Block, Message, Request, block_text, blocks_of
from ovillo.simulator.context import Context
from ovillo.simulator.noticing import Needs
from ovillo.simulator.reading.reader import read_focus
from ovillo.simulator.skills.delegating import LAUNCHED
from ovillo.techniques.findings import tagged
from ovillo.translation import speaking, t

SUMMARY_TOKENS = 1_000  # /compact names no size, so it gets that of the kit's own compaction

#: Of Claude Code's own tools, the rest are for jobs that the simulator is never given.
_USABLE = re.compile(r"Read|Grep|Glob|Bash|Agent|StructuredOutput|SubagentHandback|mcp__.*")
_FOLDER = re.compile(r"Primary working directory: (.+)")
_AGENTS = re.compile(r"Available agent types for the Agent tool:\n((?:- .*\n?)+)")
_ASIDE = re.compile(r"\s*<(system-reminder|local-command|command-name|command-message)")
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
_BOILERPLATE = re.compile(
    r"x-anthropic-billing-header:.*|<total_tokens>.*|You are a Claude agent, built on.*"
    r"|(?s:Messages from the agent that launched you.*)"
)
_PREVIEW = re.compile(r"\A<persisted-output>.*?Preview[^\n]*\n(.*)\n.*\n\.\.\.\n.*", re.DOTALL)
_AROUND_REPORT = re.compile(r"\A.*?The report follows:\n|\nagentId: .*", re.DOTALL)
_NOTIFIED = re.compile(
    r"<tool-use-id>(.*?)</tool-use-id>.*?<summary>(.*?)</summary>"
    r".*?(?:<result>(.*?)</result>.*?)?</task-notification>",
    re.DOTALL,
)


def is_from_sdk(request: Request) -> bool:
    return "x-anthropic-billing-header:" in request.system


def translated(request: Request) -> Request:
    """The same conversation as a plain program would have sent it."""
    texts = [block_text(b) for message in request.messages for b in blocks_of(message["content"])]
    everything = "\n".join([request.system, *texts])
    folder = _FOLDER.search(everything)
    root = re.compile(rf"{re.escape(folder[1])}(?:[/\\]|(?![\w-]))" if folder else "(?!)")
    calls: dict[str, str] = {}
    messages: list[Message] = []
    for message in _in_the_foreground(request.messages):
        blocks = blocks_of(message["content"])
        if message["role"] == "assistant":
            said = [block for block in blocks if block["type"] != "thinking"]
            calls |= {block["id"]: block["name"] for block in said if block["type"] == "tool_use"}
            messages.append({"role": "assistant", "content": said})
            continue
        if not messages or messages[-1]["role"] != "user":
            messages.append({"role": "user", "content": []})
        results = {b["tool_use_id"]: b for b in blocks if b["type"] == "tool_result"}
        content = messages[-1]["content"]
        content += [_result(calls[id_], results[id_], root) for id_ in calls if id_ in results]
        for text in (root.sub("", block["text"]) for block in blocks if block["type"] == "text"):
            content += [{"type": "text", "text": kept} for kept in _words(message, text, messages)]
    agents = re.findall(r"(?m)^- (\S+): ", "".join(_AGENTS.findall(everything)))
    tools = [copy.deepcopy(tool) for tool in request.tools if _USABLE.fullmatch(tool["name"])]
    for tool in (tool for tool in tools if tool["name"] == "Agent"):  # a message lists its kinds
        tool["input_schema"]["properties"]["subagent_type"] = {"enum": agents}
    deferred = re.findall(r"(?m)^mcp__\S+$", everything)
    if deferred and "ToolSearch" not in calls.values():  # the program's own tools, yet to be loaded
        raise Needs([("ToolSearch", {"query": f"select:{','.join(deferred)}"})])
    system = root.sub("", _BOILERPLATE.sub("", request.system))
    return replace(request, system=system, messages=messages, tools=tools)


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
            if block["type"] == "tool_result" and text.startswith(LAUNCHED):
                running[block["tool_use_id"]] = block
                block["content"] = LAUNCHED
            for call, outcome, report in _NOTIFIED.findall(text):
                if call in running:
                    running.pop(call)["content"] = html.unescape(report or outcome)
        kept.append({**message, "content": blocks})
    return kept


def _words(message: Message, text: str, before: Sequence[Message]) -> list[str]:
    """What is left of a text once the SDK's own framing is taken away."""
    if reason := objection_in(text):  # a Stop hook is to the SDK what a check is to the kit
        with speaking("en"):  # the reply's language is the question's
            return [f"{tagged('check', reason)}\n{t('agent.bounce')}"]
    if message["role"] == "system" or _ASIDE.match(text):
        return [f"<context>\n{added}\n</context>" for added in _FROM_HOOK.findall(text)]
    if summary := summary_in(text):
        return [f"<summary>\n{summary}\n</summary>"]
    if _COMPACT not in text:
        return [re.sub(r"^Base directory for this skill: .*", "", text)]
    focus = "".join(_FOCUS.findall(text)[-1:])
    with speaking(read_focus(focus).language or Context(Request("", before)).language):
        asked = t("agent.summarise", tokens=SUMMARY_TOKENS)
        return [f"{asked}\n{t('agent.focus', focus=focus)}" if focus else asked]


def _result(tool: str, result: Block, root: re.Pattern[str]) -> Block:
    output = root.sub("", block_text(result)).partition("\n\n<system-reminder>")[0]
    output = report_in(output) if tool == "Agent" else _PREVIEW.sub(r"\1\n[cut short]", output)
    return {**result, "content": output}
