"""Who uses a name, and how."""

import re

from ovillo.prose.listings import CodeLine
from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.forms.outputs import Listing
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.skills import lookups, places
from ovillo.simulator.skills.reading_code import owner
from ovillo.simulator.wording import bluff, bullets, partial
from ovillo.translation import t

FEW = 8  # uses, for it to look up which function each is in

_NOT_CODE = re.compile(r"""^\s*(?:"{3}|'{3}|>>>).*|(?<![fF])("|')(?:\\.|(?!\1).)*\1|#.*|`[^`]*`""")
#: What a line does with a name, which stands for the braces. The first that fits decides.
_ROLES = {
    "": r"^\s*(async def|def|class) {0}\b|^{0}\s*(:|=[^=])",
    "imported": r"^ *(from|import) .*\b{0}\b",
    "raised": r"\braise (\w+\.)*{0}\b",
    "inherited": r"^\s*class \w+\(.*\b{0}\b",
    "called": r"@{0}\b|\b{0}\(",
    "use": r"\b{0}\b",
}


def users(mind: Mind) -> str:
    """The lines that do what was asked; or else one a file, its import only for want of another."""
    question = mind.question
    name, of_tests = question.subject.rpartition(".")[2], "test" in question.wanted.kinds
    if not (question.relation or of_tests or question.wanted.paths):
        known = mind.notice(lambda fact: fact.kind == "use" and fact.name == name)
        if mind.trusts_memory(lambda: known):
            return bullets(mind, known) if known else bluff(mind)
    found = each(places.scope(mind) or [""], lambda path: _searched(mind, name, path))
    hits = (x for listing in found for x in listing.lines if ties.is_test_file(x.path) >= of_tests)
    lines = {line: kind for line in hits if (kind := role(line, name))}
    first = {x.path: x for x in sorted(lines, key=lambda x: lines[x] == "imported")[::-1]}
    chosen = [x for x in lines if lines[x] == question.relation] or sorted(first.values())
    if not chosen:
        lead = f"{t('simulator.unused', subject=name)} {partial(found)}".strip()
        return bullets(mind, lookups.definitions(mind, name)[:3], lead)

    def use(line: CodeLine) -> Fact:
        inside = "" if chosen[FEW:] or lines[line] == "imported" else owner(mind, line)
        where = inside and t("simulator.inside", owner=inside)
        return Fact(lines[line], name, line.path, line.number, doc=where)

    return bullets(mind, each(chosen, use), partial(found))


def role(line: CodeLine, name: str) -> str:
    """What a line does with a name: nothing, if it only defines it or speaks of it."""
    code = _NOT_CODE.sub("", line.text) if line.path.endswith(".py") else ""
    fits = (kind for kind, form in _ROLES.items() if re.search(form.format(re.escape(name)), code))
    return next(fits, "")


def _searched(mind: Mind, name: str, path: str) -> Listing:
    """If the search is cut short and one sort of use was asked for, a narrower one."""
    found, relation = mind.search(name, path=path), mind.question.relation
    if not (found.number and relation):
        return found
    narrower = mind.search(_ROLES[relation].format(re.escape(name)), regex=True, path=path)
    return Listing(tuple(sorted({*found.lines, *narrower.lines})), narrower.number)
