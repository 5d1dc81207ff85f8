"""The helpers that a request leads to, whatever words their names or their file come in."""

import re
from collections.abc import Iterable, Sequence

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.reading.clause import Clause, sentences
from ovillo.simulator.skills.testing import files_in_sight, helpers_in, hunt_for_helpers
from ovillo.techniques.words import words
from ovillo.translation import t

MOST_LEADS = 6

_USUAL_HELPERS = re.compile(r"conftest|helper|fixture|factor(y|ies)|test_?utils")
#: A function that can be called with no arguments, and says what it returns or does not.
_BUILDER = re.compile(
    r"def \w+\((?:\s*(?:\*\*?\w*|\w+(?::[^=,]+)?=[^,]+)(?::[^,]+)?,?)*\)(?: -> (.+))?:"
)


def builders(mind: Mind, types: Sequence[str]) -> list[Fact]:
    """Follow what it was told. With no lead, it hunts if told of helpers, and else only glances."""
    told = [sentence for text in mind.context.prose for sentence in sentences(text)]
    if any(map(forbids_helpers, told)):
        mind.account.drop = [t("reading.kind_helper")]
        return []
    habits = mind.assumptions
    found = _followed(mind, Clause.joining(told), types) if habits.follows_leads else []
    if not found and (habits.hunts_for_helpers or any(each.has("helper") for each in told)):
        found = hunt_for_helpers(mind)
    elif not found:
        usual = list(filter(_USUAL_HELPERS.search, files_in_sight(mind)))[:3]
        found = [fact for facts in each(usual, lambda p: helpers_in(mind, p)) for fact in facts]
    mind.account.keep = list(dict.fromkeys(fact.path for fact in found))
    return found


def fit(builder: Fact, kind: str) -> int:
    """By what it says that it returns, or else by its name."""
    if (signature := _BUILDER.match(builder.code)) and signature[1]:
        return 10 * (signature[1].strip("\"'") == kind)
    shared = len(words(kind) & words(builder.name))
    return shared and max(1, 3 * shared - len(words(builder.name)))


def forbids_helpers(sentence: Clause) -> bool:
    """As in "do not use them" or "there are no helpers", and not "do not write your own"."""
    denied = Clause(tuple(word for word in sentence.words if not word.wanted))
    is_a_ban = denied.follows("not", "uses") or denied.follows("not", "imported")
    there_are_none = denied.follows("not", "helper") and not sentence.has("path", "name", "holds")
    return there_are_none or (is_a_ban and not denied.mentions("own"))


def _followed(mind: Mind, told: Clause, types: Sequence[str]) -> list[Fact]:
    """A file is a lead, and so is a name that sounds like a type that it needs."""
    needed = words(" ".join(types))

    def sounds_right(name: str) -> bool:
        is_other = name.islower() and name.isidentifier() and name != mind.question.subject
        return is_other and bool(needed & words(name))

    def usable(paths: Iterable[str]) -> list[Fact]:
        """It stops at the file that gives it all that it needs."""
        found: list[Fact] = []
        for path in [*dict.fromkeys(paths)][:MOST_LEADS]:
            opened = mind.search("^def ", regex=True, path=path).facts
            found += (fact for fact in opened if _BUILDER.match(fact.code))
            if all(any(fit(fact, kind) for fact in found) for kind in types):
                break
        return [fact for fact in found if any(fit(fact, kind) for kind in types)]

    given = {sighting.fact for sighting in mind.context.sightings() if not sighting.fresh}
    cited = mind.notice(lambda f: f in given and (f.kind == "helper" or sounds_right(f.name)))
    paths = [fact.path for fact in sorted(cited, key=lambda fact: fact.kind != "helper")]
    named = [word.typed for word in told.words if word.plays("name", "path")]
    named += re.findall(r"\bfrom (\w[\w.]*) import\b", " ".join(mind.context.prose))
    files = {_as_a_file(x) for x in named if "." in x} - {fact.path for fact in given}
    if found := usable([*paths, *sorted(x for x in files if "/" in x)]):
        return found
    others = [x for x in named if x.islower() and x.isidentifier() and x != mind.question.subject]
    if names := sorted(set(filter(sounds_right, named))) or [*dict.fromkeys(others)][:MOST_LEADS]:
        defined = mind.search(rf"^def ({'|'.join(names)})\(", regex=True).facts
        if found := usable(fact.path for fact in defined):
            return found
    modules = {ties.last(path) for path in (*files, *others)}  # a path may lack its folders
    return usable(x for x in (mind.list_files() if modules else []) if ties.last(x) in modules)


def _as_a_file(typed: str) -> str:
    return typed if typed.endswith(".py") or "/" in typed else f"{typed.replace('.', '/')}.py"
