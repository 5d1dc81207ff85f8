"""Taking stock of many files."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact, conflicts
from ovillo.simulator.focus import by_focus, is_of
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.reading.clause import Clause, sentences
from ovillo.simulator.reading.instruction import Wishes
from ovillo.simulator.skills import places
from ovillo.simulator.wording import bluff, bullets, partial
from ovillo.translation import t

MAX_FILES = 16  # for each folder of a survey; it says how many it left unread

_ORDER = ("question", "class", "constant", "function", "method", "test")
_OUTLINE = r'^(class |def |async def |[A-Z_][A-Z0-9_]* *[:=]|    """)|# *(TODO|FIXME)'
_ANYWHERE = {
    "class": "^class ",
    "exception": r"^class \w+\(.*(Error|Exception)",
    "function": "^(async )?def ",
    "method": "^ +(async )?def ",
    "constant": "^[A-Z][A-Z0-9_]* *[:=]",
}


def survey(mind: Mind) -> str:
    wanted = mind.question.wanted

    def known() -> list[Fact]:
        scope = mind.question.subjects
        return mind.notice(lambda fact: fact.kind in _ORDER and ties.is_under(fact.path, scope))

    if mind.question.by_shape and mind.has_tools:
        return survey_of(mind, places.briefed(mind))
    if not mind.has_tools or (wanted.paths and mind.trusts_memory(known)):
        mind.account.scope = list(wanted.paths)
        return _reported(mind, facts) if (facts := known()) else bluff(mind)
    if wanted.paths and (_outlines(mind, wanted.paths)[0] or wanted.paths[2:]):
        return survey_of(mind, wanted.paths)  # the paths were as the repo has them
    if scope := places.surveyed(mind):
        return survey_of(mind, scope)
    if wanted.names or "package" in mind.question.parts or not (_ANYWHERE.keys() & wanted.kinds):
        raise places.Elsewhere
    terms = f".*({ties.any_of(wanted.terms)})" if wanted.terms else ""
    patterns = [_ANYWHERE[kind] for kind in wanted.kinds if kind in _ANYWHERE]
    patterns = [f"(?i)^(?={p[1:]}){terms}" if terms else p for p in patterns]
    found = each(patterns, lambda pattern: mind.search(pattern, regex=True))
    return _reported(mind, [fact for x in found for fact in x.definitions], partial(found))


def survey_of(mind: Mind, scope: Sequence[str]) -> str:
    facts, unread = _outlines(mind, scope)
    if not facts and not mind.has_looked:
        raise Stuck(t("simulator.no_python", places=", ".join(scope) or "."))
    lead = t("simulator.unread", count=unread) if unread else ""
    packages = {ties.package_of(path) for path in scope if not path.endswith(".py")}
    if len(packages) > 1 and (disputed := [f for group in conflicts(facts) for f in group]):
        lead = bullets(mind, disputed, f"{lead} {t('simulator.disagreement')}".strip())
        return _reported(
            mind, [f for f in facts if f not in disputed], f"{lead}\n{t('simulator.also')}"
        )
    return _reported(mind, facts, lead)


def _outlines(mind: Mind, scope: Sequence[str]) -> tuple[list[Fact], int]:
    """What the files define, and how many files there was no time for."""
    mind.account.job, mind.account.scope = "survey", list(scope)
    files = [p for p in places.python_files(mind, scope) if p not in mind.question.paths_done]
    files = [path for path in files if path in scope or not ties.is_test_file(path)] or files
    chosen = files[: MAX_FILES * max(sum(not path.endswith(".py") for path in scope), 1)]
    found = each(chosen, lambda path: _outline(mind, path))
    if not any(found):  # some search tools take only a folder, and find nothing in a file
        found = each(chosen, lambda path: mind.read_all(path).facts)
    return [fact for facts in found for fact in facts], len(files) - len(chosen)


def _reported(mind: Mind, facts: Sequence[Fact], lead: str = "") -> str:
    """Open questions, classes, constants, functions; unless the asker said what matters."""
    question = mind.question
    if question.by_shape or not (question.wanted.kinds or question.unwanted):
        question = replace(question, **_inferred(mind))
    public = (fact for fact in facts if not fact.name.startswith("_"))
    heeded = question.wanted.kinds if mind.assumptions.follows_focus else ()
    kinds = [kind for kind in heeded if kind in _ANYWHERE]
    order = [*kinds, *_ORDER]
    ordered = sorted(public, key=lambda fact: (order.index(fact.kind), fact.path, fact.line))
    if kinds and "first" not in question.parts:
        ordered = [fact for fact in ordered if is_of(fact, question.wanted.kinds)]
    if "amount" in question.parts and kinds:
        lead = f"{t('simulator.count', count=len(ordered))} {lead}".strip()
    wishes = replace(
        question.wanted, terms=question.wanted.topics if kinds else question.wanted.terms
    )
    ranked = by_focus(mind, ordered, replace(question, wanted=wishes))
    return bullets(mind, sorted(ranked, key=lambda fact: fact.kind != "question"), lead)


def _inferred(mind: Mind) -> dict[str, Any]:
    """Wishes, from a long brief, the system prompt or the form of the report.

    Only a sentence that is understood whole can rule a thing out. Values go first, if they are
    wanted at all: they are what can be compared with other reports.
    """
    question, context = mind.question, mind.context
    said = [*sentences(question.text), *sentences(context.standing)]
    lists = [w for each in said for w in each.words if w.is_plural and w.plays(*_ANYWHERE, "value")]
    if not (question.is_long or any(word.wanted for word in lists) or context.wants_a_form):
        return {}
    unwanted = Clause.joining(x for x in said if not x.mentions("term")).wishes(wanted=False)
    kinds = Clause(tuple(lists)).wishes().kinds
    kinds = (
        ("constant", *kinds) if "constant" in kinds or not kinds or context.wants_a_form else kinds
    )
    wanted = Wishes(tuple(kind for kind in dict.fromkeys(kinds) if kind not in unwanted.kinds))
    return {"wanted": wanted, "unwanted": Wishes(unwanted.kinds), "parts": frozenset(["first"])}


def _outline(mind: Mind, path: str) -> list[Fact]:
    """With scoped tools it searches for the definitions; without them it reads the whole file."""
    if "method" in mind.question.wanted.kinds:
        return mind.read_all(path).definitions
    if mind.tools.searches_a_file:
        found = mind.search(_OUTLINE, regex=True, path=path)
        if not found.number:
            return found.facts
    read = mind.read_all(path)
    if read.lines and read.number > read.lines[-1].number:  # too long to read to its end
        kinds = [_ANYWHERE[kind] for kind in ("class", "function", "constant")]
        rest = each(kinds, lambda pattern: mind.search(pattern, regex=True, path=path).facts)
        return [
            *read.facts,
            *(f for facts in rest for f in facts if f.line > read.lines[-1].number),
        ]
    return read.facts
