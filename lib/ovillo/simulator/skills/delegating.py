"""Handing tasks to subagents, and putting their reports together."""

import re

from ovillo.simulator import ties
from ovillo.simulator.context import Context
from ovillo.simulator.noticing import Mind, Unable, each
from ovillo.simulator.reading.clause import sentences
from ovillo.simulator.reading.reader import read
from ovillo.simulator.skills import places
from ovillo.simulator.skills.combining import integrate
from ovillo.techniques.outline import without_bullet
from ovillo.translation import t

LAUNCHED = "Async agent launched"  # a background subagent's call, until its report comes

_WORD = r"(?i:sub-?agent|deleg|\bagente?s?\b(?![.,]| (?:who|that|in|for|que|de)\b))"
_BUILT_IN = ("claude", "Explore", "general-purpose", "Plan", "statusline-setup", "fork")


def is_asked_for(context: Context) -> bool:
    """The first clause that speaks of subagents decides. If none does, several tasks do."""
    question = context.question
    for clause in re.split(r"[.;,:—\n]| - ", question.text):
        if found := re.search(_mention(context), clause):
            before = sentences(clause[: found.start()])
            return not any(each.mentions("not", "nor", "drop") for each in before)
    folders = [path for path in question.wanted.paths if ties.package_of(path) == path]
    is_told = re.search(r"(?i)sub-?agent|deleg", context.standing) and "package" in question.parts
    has_no_choice = question.subject and not context.tools.can_look
    are_several = folders[1:] or _listed(context)[1:]
    return bool(are_several or is_told or has_no_choice) and not context.given


def delegate(mind: Mind) -> str:
    """Listed tasks go word for word and in turn. Folders go all at once, one to a subagent."""
    context, tool = mind.context, mind.tools.delegator
    assert tool
    agent, wanted = _agent(context), mind.question.wanted
    mind.account.about = [agent or tool.name]
    mind.account.tied.update(wanted.terms)  # a subagent will say what it makes of them

    def report(task: str, folder: str | None = None) -> str:
        said = mind.call(tool.call(prompt=task, title=task[:40], agent=agent, path=folder)).text
        if said == LAUNCHED:
            raise Unable(t("simulator.waiting"))
        return said

    tasks = _listed(context)
    if not (tasks or wanted.paths or "package" in mind.question.parts) and wanted.names:
        tasks = [re.sub(rf"(?s).*(?:{_mention(context)})\w*\W*(?=.*_)", "", mind.question.text)]
    folders = mind.account.scope = [] if tasks else _folders(mind)
    reports = [report(task) for task in tasks]
    reports += each(folders, lambda folder: report(t("simulator.task", path=folder), folder))
    if not reports:
        raise Unable(t("simulator.no_task"))
    is_to_compare = folders[1:] or "compare" in mind.question.parts
    has_findings = any(sighting.fresh and sighting.said for sighting in context.sightings())
    return integrate(mind) if is_to_compare and has_findings else "\n".join(reports)


def _mention(context: Context) -> str:
    """An ordinary word, such as Explore, does not by itself name an agent."""
    own = (rf"\b{re.escape(name)}" for name in context.tools.agents if name not in _BUILT_IN)
    return "|".join([_WORD, *own])


def _agent(context: Context) -> str | None:
    """The one that is named, or else the first that the program defined."""
    text, agents = f"{context.question.text}\n{context.standing}", context.tools.agents
    beside = [
        x
        for x in agents
        if re.search(rf"{re.escape(x)}\W+(sub)?agent|agente\W+{re.escape(x)}\b", text)
    ]
    own = sorted((x for x in agents if x not in _BUILT_IN), key=lambda x: (text + x).find(x))
    return max(beside, key=len) if beside else next(iter(own), None)


def _listed(context: Context) -> list[str]:
    """Lines or questions that each stand alone as a task. The steps of a plan do not."""
    text = context.question.text
    questions = [x.strip(" -") for x in re.findall(r"¿?[^\n.:?¿]+(?:\.\w[^\n.:?]*)*\?", text)]
    for tasks in ([without_bullet(line) for line in text.split("\n")[1:]], questions):
        are_plain = (x.job and x.subject and "compare" not in x.parts for x in map(read, tasks))
        if tasks and all(are_plain) and not re.search(_mention(context), " ".join(tasks)):
            return tasks
    return []


def _folders(mind: Mind) -> list[str]:
    """Those that the text gives need no looking at, which a coordinator may not be allowed."""
    paths, called = mind.question.wanted.paths, places.called_packages(mind.question.text)
    if (typed := [path for path in paths if ties.package_of(path) == path]) or not mind.has_tools:
        return typed or [f"packages/{name}" for name in called]
    if all(map(ties.package_of, found := places.briefed(mind))):
        return found
    inside = (path for paths in each(found, mind.list_files) for path in paths)
    return sorted({ties.package_of(path) for path in inside if path.count("/") > 1})
