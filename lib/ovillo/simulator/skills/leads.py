"""The helpers that a request leads to, whatever words their names or their file come in."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.reading.clause import Clause, sentences
from ovillo.simulator.skills import places
from ovillo.simulator.skills.testing import files_in_sight, helpers_in, hunt_for_helpers
from ovillo.techniques.words import words

MOST_LEADS = 6

_USUAL_HELPERS = re.compile(r"conftest|helper|fixture|factor(y|ies)|test_?utils")
_IMPORTED = re.compile(r"\bfrom (\w[\w.]*) import\b")
#: A function that can be called with no arguments, and says what it returns or does not.
_BUILDER = re.compile(
    r"def \w+\((?:\s*(?:\*\*?\w*|\w+(?::[^=,]+)?=[^,]+)(?::[^,]+)?,?)*\)(?: -> (.+))?:"
)


def builders(mind: Mind, types: Sequence[str]) -> list[Fact]:
    """Follow what it was told. With no lead, it hunts if told of helpers, and else only glances."""
    told = [sentence for text in mind.context.prose for sentence in sentences(text)]
    if any(map(_forbids_helpers, told)):
        mind.account.drop = ["kind:helper"]
        return []
    bans = Clause.joining(
        each for each in told if each.denies("uses", "imports") or each.opens("drop")
    )
    banned = mind.account.drop = [*bans.typed("name", False), *bans.typed("path", False)]
    habits = mind.assumptions
    found = _followed(mind, Clause.joining(told), types, banned) if habits.follows_leads else []
    if not found and (habits.hunts_for_helpers or any(each.has("helper") for each in told)):
        found = hunt_for_helpers(mind)
    elif not found:
        usual = list(filter(_USUAL_HELPERS.search, files_in_sight(mind)))[:3]
        found = [fact for facts in each(usual, lambda p: helpers_in(mind, p)) for fact in facts]
    found = [fact for fact in found if not _is_banned(fact, banned)]
    mind.account.keep = list(dict.fromkeys(fact.path for fact in found))
    return found


def fit(builder: Fact, kind: str) -> int:
    """By what it says that it returns, or else by its name."""
    if (signature := _BUILDER.match(builder.code)) and signature[1]:
        return 10 * (signature[1].strip("\"'") == kind)
    shared = len(words(kind) & words(builder.name))
    return shared and max(1, 3 * shared - len(words(builder.name)))


def _forbids_helpers(sentence: Clause) -> bool:
    """ "Do not use the helpers", and not "do not write your own helpers"."""
    denied = [word for word in sentence.words if not word.wanted]
    bare = any(a.plays("not", "drop") and b.plays("helper") for a, b in pairwise(denied))
    if sentence.has("path", "name") and not sentence.denies("them"):
        return False  # "there are no fixtures, but a.py has builders"
    them = sentence.denies("helper") or (
        sentence.denies("them") and not sentence.denies("name", "path")
    )
    against = sentence.denies("uses", "imports", "drop") and not sentence.denies("write", "where")
    return (bare and not sentence.has("holds", "ask")) or (against and them)


def _followed(mind: Mind, told: Clause, types: Sequence[str], banned: Sequence[str]) -> list[Fact]:
    """A file is a lead, and so is a name, above all one that sounds like a type that it needs."""
    needed = words(" ".join(types))

    def is_other(name: str) -> bool:
        return name.islower() and name not in mind.question.wanted.names and "." not in name

    def sounds_right(name: str) -> bool:
        return is_other(name) and bool(needed & words(name))

    def usable(paths: Sequence[str]) -> list[Fact]:
        """It stops at the file that gives it all that it needs."""
        found: list[Fact] = []
        for path in paths[:MOST_LEADS]:
            opened = mind.search("^def ", regex=True, path=path).facts
            found += (f for f in opened if _BUILDER.match(f.code) and not _is_banned(f, banned))
            if all(any(fit(fact, kind) for fact in found) for kind in types):
                break
        return [fact for fact in found if any(fit(fact, kind) for kind in types)]

    given = {sighting.fact for sighting in mind.context.sightings() if not sighting.fresh}
    cited = mind.notice(lambda f: f in given and (f.kind == "helper" or sounds_right(f.name)))
    paths = [fact.path for fact in sorted(cited, key=lambda fact: fact.kind != "helper")]
    named = [word.typed for word in told.words if word.plays("name", "path")]
    named += _IMPORTED.findall(" ".join(mind.context.prose))
    files = {_as_a_file(x) for x in named if "." in x} - {fact.path for fact in given}
    if found := usable([*dict.fromkeys([*paths, *sorted(x for x in files if "/" in x)])]):
        return found
    others = [*dict.fromkeys(x for x in named if is_other(x) and x.isidentifier())][:MOST_LEADS]
    if names := sorted(set(filter(sounds_right, named))) or others:
        defined = mind.search(rf"^def ({'|'.join(names)})\(", regex=True).facts
        if found := usable([*dict.fromkeys(fact.path for fact in defined)]):
            return found
    files |= {f"{x}.py" for x in named if x.islower() and x not in mind.question.wanted.names}
    listed = places.tree(mind) if files else []
    return usable([path for path in listed if any(_is_file(path, typed) for typed in files)])


def _as_a_file(typed: str) -> str:
    return typed if typed.endswith(".py") or "/" in typed else f"{typed.replace('.', '/')}.py"


def _is_file(path: str, typed: str) -> bool:
    """As typed, a path may lack its first folders, or have some more."""
    return f"/{path}".endswith(f"/{typed}") or typed.endswith(f"/{path}")


def _is_banned(fact: Fact, banned: Sequence[str]) -> bool:
    return any(fact.name == each or _is_file(fact.path, _as_a_file(each)) for each in banned)
