"""Handing tasks to subagents, and putting their reports together."""

import re

from ovillo.simulator import ties
from ovillo.simulator.context import Context
from ovillo.simulator.forms.toolbox import Tool
from ovillo.simulator.noticing import Mind, Unable, each
from ovillo.simulator.reading.clause import sentences
from ovillo.simulator.reading.reader import read
from ovillo.simulator.skills import places
from ovillo.simulator.skills.combining import combine
from ovillo.techniques.outline import is_item, without_bullet
from ovillo.translation import t

LAUNCHED = "Async agent launched"  # a background subagent's call, until its report comes

_WORD = r"sub-?agent|deleg|(?:agent|task) tool|herramienta agent"
_BUILT_IN = ("claude", "Explore", "general-purpose", "Plan", "statusline-setup", "fork")


def is_asked_for(context: Context) -> bool:
    """The first clause that speaks of subagents decides. If none does, several tasks do."""
    question = context.question
    for clause in re.split(r"[.;,:\n]", question.text):
        if found := re.search(_mention(context), clause, re.IGNORECASE):
            before = (word for each in sentences(clause[: found.start()]) for word in each.words)
            return not any(word.plays("not", "nor", "drop") for word in before)
    if not context.tools.can_look and not context.given:
        return bool(question.subject)
    folders = [path for path in question.paths if ties.package_of(path)[0] == path]
    is_told = re.search(_WORD, context.standing, re.IGNORECASE) and "package" in question.all_parts
    return not context.given and bool(folders[1:] or _listed(context)[1:] or is_told)


def delegate(mind: Mind) -> str:
    """Listed tasks go word for word and in turn. Folders go all at once, one to a subagent."""
    context, tool = mind.context, mind.tools.delegator
    assert tool
    tasks = _listed(context)
    folders = [] if tasks else _folders(mind)
    if not (tasks := tasks or [t("simulator.task", path=x) for x in folders] or _unlisted(context)):
        raise Unable(t("simulator.no_task"))
    agent = _agent(context)
    mind.account.about, mind.account.scope = [agent or tool.name], folders

    def report(task: str, folder: str | None = None) -> str:
        call = _with_title(tool, task, prompt=task, agent=agent, path=folder)
        return mind.call(call).text

    reports = []
    for task in [] if folders else tasks:
        reports.append(report(task))
        if reports[-1] == LAUNCHED:
            break
    reports += each(zip(tasks, folders, strict=False), lambda pair: report(*pair))
    if LAUNCHED in reports:
        raise Unable(t("simulator.waiting"))
    has_findings = any(sighting.fresh for sighting in context.sightings())
    is_to_compare = folders[1:] or "compare" in mind.question.all_parts
    return combine(mind) if is_to_compare and has_findings else "\n".join(reports)


def _with_title(tool: Tool, task: str, **wanted: object) -> tuple[str, dict[str, object]]:
    name, arguments = tool.call(**wanted)
    return name, {key: task[:40] if v == tool.role else v for key, v in arguments.items()}


def _mention(context: Context) -> str:
    """An ordinary word, such as Explore, names an agent only beside the word agent."""
    names = [re.escape(name) for name in context.agents]
    marked = [rf"`{x}`|\b{x}\W+agent|agente?\W+{x}\b" if x.isalpha() else x for x in names]
    own = [rf"\b{name}s?\b" for name in names if name.isalpha() and name not in _BUILT_IN]
    return "|".join([_WORD, *marked, *own])


def _agent(context: Context) -> str | None:
    """The one that is named, or else the first that the program defined."""
    for text in (context.question.text, context.standing):
        named = [
            name
            for name in context.agents
            if re.search(rf"(?<![\w:-]){re.escape(name)}(?![\w-]|:\w)", text)
            and (name not in _BUILT_IN or re.search(rf"{name}\W+(sub)?agent|agente\W+{name}", text))
        ]
        if named:
            return max(named, key=len)
    return next((name for name in context.agents if name not in _BUILT_IN), None)


def _listed(context: Context) -> list[str]:
    """Items or questions that each stand alone as a task. The steps of a plan do not."""
    text, mention = context.question.text, _mention(context)
    lines = text.split("\n")
    items = [without_bullet(line) for line in lines if is_item(line)]
    questions = [each.strip() for each in re.findall(r"¿?[^\n.:?¿]+(?:\.\w[^\n.:?]*)*\?", text)]
    for tasks in (items, questions, lines[1:]):
        readings = [read(task) for task in tasks if not re.search(mention, task, re.IGNORECASE)]
        if tasks and len(readings) == len(tasks) and all(map(_stands_alone, tasks)):
            return tasks
    return []


def _stands_alone(task: str) -> bool:
    reading = read(task)
    is_pointed = reading.names or reading.paths or (task.endswith("?") and reading.wanted.terms)
    return bool(is_pointed and not reading.guessed and "compare" not in reading.parts)


def _folders(mind: Mind) -> list[str]:
    question = mind.question
    if question.names and not question.paths and "package" not in question.all_parts:
        return []
    if not mind.tools.can_look and not mind.tools.lister:
        typed = [path for path in question.paths if ties.package_of(path)[1]]
        return typed or [f"packages/{name}" for name in places.called_packages(question.text)]
    found = places.briefed(mind)
    if all(ties.package_of(path)[1] for path in found):
        return found
    inside = (path for paths in each(found, mind.list_files) for path in paths)
    return sorted({ties.package_of(path)[0] for path in inside if path.count("/") > 1})


def _unlisted(context: Context) -> list[str]:
    """The text itself, past the words that say who is to do it."""
    rest = re.sub(rf"(?is).*(?:{_mention(context)})\w*\W*", "", context.question.text, count=1)
    return [rest] if read(rest).subject else []
