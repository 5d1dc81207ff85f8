"""Taking stock of what some folders or files define."""

from collections.abc import Sequence
from dataclasses import replace

from ovillo.simulator import ties
from ovillo.simulator.facts import KINDS, Fact, conflicts
from ovillo.simulator.focus import by_focus
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.reading.clause import Clause, Wishes, sentences
from ovillo.simulator.reading.reader import LISTED
from ovillo.simulator.skills import places
from ovillo.simulator.wording import bluff, bullets
from ovillo.translation import t

MAX_FILES = 16  # for each folder of a survey; it says how many it left unread

_OUTLINE = r'^(class |def |async def |[A-Z_][A-Z0-9_]* *[:=]|    """)|# *(TODO|FIXME)'


def survey(mind: Mind) -> str:
    question = mind.question

    def known() -> list[Fact]:
        return mind.notice(lambda f: f.kind in KINDS and ties.is_under(f.path, question.subjects))

    if not mind.has_tools or (question.wanted.paths and mind.trusts_memory(known)):
        mind.account.scope = question.wanted.paths
        return bullets(mind, _ranked(mind, facts)) if (facts := known()) else bluff(mind)
    scope = mind.account.scope = places.briefed(mind)
    files = [path for path in places.python_files(mind, scope) if path not in question.paths_done]
    wants_tests = question.wanted.kinds == ("test",) and not question.is_long
    files = [x for x in files if x in scope or ties.is_test_file(x) == wants_tests] or files
    folders = [path for path in scope if not path.endswith(".py")]
    chosen = files[: MAX_FILES * max(len(folders), 1)]
    found = each(chosen, lambda path: _outline(mind, path))
    if not any(found):  # some search tools take only a folder, and find nothing in a file
        found = each(chosen, lambda path: mind.read_all(path).facts)
    if not mind.has_looked:
        raise Stuck(t("simulator.no_python", places=", ".join(scope) or "."))
    facts = [fact for each_file in found for fact in each_file]
    disputed = conflicts(facts) if folders[1:] else []
    unread = t("simulator.unread", count=len(files) - len(chosen)) * (files != chosen)
    return bullets(mind, _ranked(mind, facts), unread, disputed)


def _outline(mind: Mind, path: str) -> list[Fact]:
    """With scoped tools it searches for the definitions; without them it reads the whole file."""
    if mind.tools.searches_a_file:
        found = mind.search(_OUTLINE, regex=True, path=path)
        if not found.number:
            return found.facts
    return mind.read_all(path).facts


def _ranked(mind: Mind, facts: Sequence[Fact]) -> list[Fact]:
    """Open questions, classes, constants, functions; unless the asker said what matters."""
    wanted, unwanted, is_only = _wishes(mind)
    kinds = [kind for kind in wanted.kinds if kind in LISTED and mind.assumptions.follows_focus]
    order = [*kinds, *KINDS]
    public = (fact for fact in facts if not fact.name.startswith("_"))
    ordered = sorted(public, key=lambda fact: (order.index(fact.kind), fact.path, fact.line))
    if kinds and is_only:
        ordered = [fact for fact in ordered if fact.kind in wanted.kinds]
    ranked = by_focus(mind, ordered, replace(wanted, paths=()), unwanted)
    return sorted(ranked, key=lambda fact: fact.kind != "question")


def _wishes(mind: Mind) -> tuple[Wishes, Wishes, bool]:
    """What is wanted, what is not, and whether the rest is to be left out.

    Of a long brief or a system prompt, only a sentence that is understood whole can rule a thing
    out. Values then go first, if they are wanted at all: they are what reports can be compared by.
    """
    asked, has_a_form = mind.question, mind.context.wants_a_form
    said = [*sentences(asked.text), *sentences(mind.context.standing)]
    kinds = Clause(tuple(w for each in said for w in each.words if w.is_plural)).wishes().kinds
    kinds = tuple(kind for kind in kinds if kind in LISTED)
    if not asked.is_long and (asked.wanted.kinds or asked.unwanted or not (kinds or has_a_form)):
        wanted = replace(asked.wanted, terms=()) if asked.wanted.kinds else asked.wanted
        return wanted, asked.unwanted, "first" not in asked.parts
    unwanted = Clause.joining(x for x in said if not x.mentions("term")).wishes(wanted=False).kinds
    first = ["constant"] * ("constant" in kinds or not kinds or has_a_form)
    wanted = Wishes(tuple(kind for kind in dict.fromkeys([*first, *kinds]) if kind not in unwanted))
    return wanted, Wishes(unwanted), False
