"""Taking stock of many files, and comparing what was found in them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.focus import by_focus, is_of
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.skills import places
from ovillo.simulator.wording import bluff, bullets, partial
from ovillo.translation import t

MAX_FILES = 16  # in one survey; it says how many it left unread

_ORDER = ("question", "class", "constant", "function", "method", "test")
_OUTLINE = r'^(class |def |async def |[A-Z_][A-Z0-9_]* *[:=]|    """)|# *(TODO|FIXME)'
_ANYWHERE = {
    "class": "^class ",
    "exception": r"^class \w+\(.*(Error|Exception)",
    "function": "^(async )?def ",
    "method": "^ +(async )?def ",
    "constant": "^[A-Z][A-Z0-9_]* *[:=]",
}


class NotAPlace(Exception):
    """What was to be surveyed is no folder or file, and may be a class or a function."""


def survey(mind: Mind) -> str:
    wanted = mind.question.wanted

    def known() -> list[Fact]:
        scope = mind.question.subjects
        return mind.notice(lambda fact: fact.kind in _ORDER and ties.is_under(fact.path, scope))

    if not mind.has_tools or (wanted.paths and mind.trusts_memory(known)):
        mind.account.scope = list(wanted.paths)
        return _reported(mind, facts) if (facts := known()) else bluff(mind)
    if wanted.paths and (answer := survey_of(mind, wanted.paths, or_else="")):
        return answer  # the paths were as the repo has them, and needed no looking up
    if scope := places.scope(mind, wanted.places or wanted.terms, wanted.names) or places.named(
        mind, wanted.terms
    ):
        return survey_of(mind, scope)
    if wanted.names or "package" in mind.question.parts or not (_ANYWHERE.keys() & wanted.kinds):
        raise NotAPlace
    terms = f".*({ties.any_of(wanted.terms)})" if wanted.terms else ""
    patterns = [_ANYWHERE[kind] for kind in wanted.kinds if kind in _ANYWHERE]
    patterns = [f"(?i)^(?={p[1:]}){terms}" if terms else p for p in patterns]
    found = each(patterns, lambda pattern: mind.search(pattern, regex=True))
    return _reported(mind, [fact for x in found for fact in x.definitions], partial(found))


def survey_of(mind: Mind, scope: Sequence[str], or_else: str | None = None) -> str:
    mind.account.job, mind.account.scope = "survey", list(scope)
    files = [p for p in places.python_files(mind, scope) if p not in mind.question.paths_done]
    files = [path for path in files if path in scope or not ties.is_test_file(path)] or files
    facts = [f for found in each(files[:MAX_FILES], lambda p: _outline(mind, p)) for f in found]
    if not facts and or_else is not None and len(scope) < 3:
        return or_else
    unread = len(files[MAX_FILES:])
    return _reported(mind, facts, t("simulator.unread", count=unread) if unread else "")


def _reported(mind: Mind, facts: Sequence[Fact], lead: str = "") -> str:
    """Open questions, classes, constants, functions; unless the asker said what matters."""
    question = mind.question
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


def integrate(mind: Mind) -> str:
    """Compares what the request holds. It reads only to confirm, when it is told to."""
    if mind.must_reread and mind.has_tools:
        each(_disputed(mind), lambda fact: mind.read(fact.path, fact.line - 2, 8))
    facts = mind.notice(lambda fact: fact.kind in _ORDER and fact.path)
    if not facts:
        return bluff(mind)
    folders = {PurePosixPath(fact.path).parent for fact in facts}
    disputed = _disputed(mind)
    verdict = t("simulator.disagreement" if disputed else "simulator.agreement")
    compared = t("simulator.compared", facts=len(facts), folders=len(folders))
    return bullets(mind, disputed, f"{compared} {verdict}")


def disagree(mind: Mind) -> str:
    surveyed = any(form == "survey" for form, _ in mind.context.topics)
    if not mind.has_tools or surveyed:
        return integrate(mind)
    scope = places.scope(mind, mind.question.wanted.terms) or [""]
    found = each(scope, lambda path: mind.search(r"^[A-Z][A-Z0-9_]* *=", regex=True, path=path))
    return f"{integrate(mind)}\n{partial(found)}".strip()


def _outline(mind: Mind, path: str) -> list[Fact]:
    """With scoped tools it searches for the definitions; without them it reads the whole file."""
    if "method" in mind.question.wanted.kinds:
        return mind.read_all(path).definitions
    if mind.reads_ranges:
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


def _disputed(mind: Mind) -> list[Fact]:
    """Constants that have different values in different files, by the latest word on each."""
    by_name: dict[str, dict[str, Fact]] = defaultdict(dict)
    for fact in mind.notice(lambda fact: fact.kind == "constant" and fact.value):
        by_name[fact.name][fact.path] = fact
    return [
        places[path]
        for _, places in sorted(by_name.items())
        if len({fact.value for fact in places.values()}) > 1
        for path in sorted(places)
    ]
