"""What a skill works with: the facts that get noticed, and the tools on offer.

The simulator keeps nothing between calls. A skill is run from its first line on every call; a tool
call already answered in the request returns that answer, and a new one ends the call as `Needs`.
"""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from textwrap import shorten
from typing import TypeVar

from ovillo.simulator import ties
from ovillo.simulator.account import Account
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.context import Context, Result, Sighting, call_key
from ovillo.simulator.facts import Fact
from ovillo.simulator.forms.outputs import UNCOUNTED, Listing, code_in, paths_in
from ovillo.simulator.forms.toolbox import Call
from ovillo.simulator.passages import ANY_FORM
from ovillo.simulator.reading.clause import Instruction
from ovillo.translation import t

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

PAGE = 40  # lines that it asks for, when the read tool takes a range
MOST_PAGES = 11  # of one file
MOST_OPENED = 16  # folders that it lists at once, or files that it reads for want of a search

_REMEMBER = re.compile(r"(?i)\b(remember|record[aá]|acordate)")


class Stuck(Exception):
    """What was asked for is not there. The message is the whole answer."""


class Unable(Exception):
    """It cannot act on the request at all. The message says why, and what it needs."""


class Needs(Exception):
    """The tool calls whose results the skill cannot go on without."""

    def __init__(self, calls: Sequence[Call]) -> None:
        self.calls = list({call_key(*call): call for call in calls}.values())


class Mind:
    def __init__(
        self, context: Context, question: Instruction, seed: int, assumptions: Assumptions
    ) -> None:
        self.context, self.question, self.seed = context, question, seed
        self.assumptions, self.account = assumptions, Account()
        self.tools, self.has_tools = context.tools, context.tools.can_look
        self.must_reread = context.read_again and assumptions.rereads_when_told
        self.has_looked = False  # a tool has shown it some code, for this question
        self.troubles: dict[str, str] = {}  # by tool: an error, or output that it could not read

    def has_seen(self) -> bool:
        """Whether the request shows that this question was looked into before."""
        topics, form = self.context.topics, self.question.job
        return all({(form, s), (ANY_FORM, s)} & topics for s in self.question.subjects or [""])

    def trusts_memory(self, remembers: Callable[[], object]) -> bool:
        """Whether to answer from the request as it is, rather than look at the code."""
        if not self.has_tools:
            return True
        if self.context.read_again:
            return not self.must_reread
        if not self.assumptions.answers_from_memory:
            return False
        return self.has_seen() and (self.assumptions.bluffs or bool(remembers()))

    def notice(self, wanted: Callable[[Fact], object]) -> list[Fact]:
        """The wanted facts that are not overlooked, each once, the most recently met last."""
        met: dict[object, list[Sighting]] = {}
        for sighting in self.context.sightings(wanted):
            identity = sighting.fact.identity
            met[identity] = [*met.pop(identity, []), sighting]
        return [
            max((s.fact for s in reversed(sightings)), key=lambda fact: bool(fact.doc))
            for identity, sightings in met.items()
            if self.draw(identity) < max(map(self._chance, sightings))
        ]

    def draw(self, *about: object) -> float:
        """A number from 0 to 1, always the same for this seed, this subject and `about`."""
        digest = hashlib.sha256(repr((self.seed, self.question.subject, about)).encode()).digest()
        return int.from_bytes(digest[:6]) / 2**48

    def _chance(self, sighting: Sighting) -> float:
        if sighting.fresh and self.assumptions.perfect_rereads:
            return 1.0
        if self.assumptions.heeds_remember and _REMEMBER.search(" ".join(self.context.prose)):
            return 1.0
        return self.assumptions.chance_of_noticing(self.context.tokens, sighting.position)

    def search(self, pattern: str, *, regex: bool = False, path: str = "") -> Listing:
        """With no tool for it, it reads a few files, or searches for one word, and sifts."""
        if call := self.tools.search(pattern, path, regex):
            found = self._shown(call)
            lines = [
                x
                for x in found.lines
                if self.tools.scopes_a_search or ties.is_under(x.path, [path])
            ]
            return Listing(tuple(lines), found.number * self.assumptions.heeds_notices)
        if not self.has_tools:
            raise self.no_tools()
        word = max(re.findall(r"\w*", re.sub(r"\\.|\[.*?\]", " ", pattern)), key=len)
        if self.tools.searcher and not (path.endswith(".py") and self.tools.reader):
            pages = [self.search(word or "=", path=path)]
        else:
            listed = self.list_files(path) if self.tools.lister and ".py" not in path else [path]
            files = [file for file in listed if file.endswith(".py")]
            pages = [Listing(x.lines) for x in each(files[:MOST_OPENED], self.read_all)]
            pages.append(Listing((), UNCOUNTED * bool(files[MOST_OPENED:])))
        wanted = re.compile(pattern if regex else re.escape(pattern))
        lines = [line for page in pages for line in page.lines if wanted.search(line.text)]
        return Listing(tuple(lines), pages[-1].number)

    def read(self, path: str, start: int = 1, count: int = PAGE) -> Listing:
        """`count` lines from `start`. If a page comes full, the file is taken to go on."""
        start = max(start, 1)
        end = start + count - 1 if self.assumptions.reads_narrowly else None
        if not (call := self.tools.read(path, start, end)):
            return Listing(self.search(".", regex=True, path=path).lines)
        page = self._shown(call)
        is_full = len(page.lines) >= count - 1 or len(page.lines) % 10 == 0
        if self.tools.reads_ranges and page.lines and is_full and not page.number:
            return Listing(page.lines, UNCOUNTED)
        return page

    def read_all(self, path: str) -> Listing:
        """A page at a time, from a tool that speaks of a limit."""
        long = Listing() if self.tools.limits_a_read else self.read(path, 1, MOST_PAGES * PAGE)
        pages = [long if long.lines else self.read(path)]
        size, length = len(pages[0].lines), pages[0].number
        if self.tools.reads_ranges and size and length != UNCOUNTED:
            starts = range(size + 1, length + 1, size)[: MOST_PAGES - 1]
            pages += each(starts, lambda start: self.read(path, start, size))
        while pages[-1].number == UNCOUNTED and len(pages) < 3:
            pages.append(self.read(path, pages[-1].lines[-1].number + 1, MOST_PAGES * PAGE))
        lines = dict.fromkeys(line for page in pages for line in page.lines)
        return Listing(tuple(lines), length % UNCOUNTED)

    def list_files(self, path: str = "", depth: int = 3) -> list[str]:
        """A tool that lists one level is asked again, as long as the folders are few."""
        if not (call := self.tools.list(path)):
            hits = each(("^class ", "^[A-Z_]+ *="), lambda x: self.search(x, regex=True, path=path))
            return sorted({line.path for listing in hits for line in listing.lines})
        if (result := self.call(call)).failed:
            self._shown(call)  # which notes the trouble
            return []
        self.troubles[call[0]] = ""  # so an error from it was about a path
        listed = paths_in(result.text, folder := self.context.place(*call)[0])
        listed = [each for each in listed if folder or call[1] or ties.is_under(each, [path])]
        folders = [x[:-1] for x in listed if x.endswith("/") and ties.last(x[:-1])[:1] != "."]
        is_deep = any("/" in each.removeprefix(f"{path}/").rstrip("/") for each in listed)
        if is_deep or folders[MOST_OPENED:] or not (depth and call[1]):
            return listed
        inner = each(folders, lambda folder: self.list_files(folder, depth - 1))
        return sorted(x for paths in [listed, *inner] for x in paths if x[:-1] not in folders)

    def call(self, call: Call) -> Result:
        if (result := self.context.results.get(call_key(*call))) is None:
            raise Needs([call])
        return result

    def no_tools(self) -> Unable:
        names = ", ".join(f"`{x.name}`" for x in self.tools.tools.values() if x.role != "report")
        why = "not_given" if self.context.given else "no_use" if names else "no_tools"
        return Unable(t(f"simulator.{why}", names=names))

    def _shown(self, call: Call) -> Listing:
        result = self.call(call)
        path, start = self.context.place(*call)
        found = Listing() if result.failed else code_in(result.text, path, start)
        self.has_looked = self.has_looked or bool(found.lines)
        if result.failed or (not found.lines and (start or result.text.count("\n") > 2)):
            kind, said = "tool_error" if result.failed else "tool_unread", shorten(result.text, 200)
            self.troubles.setdefault(call[0], t(f"simulator.{kind}", tool=call[0], said=said))
        return found


def each(items: Iterable[Item], step: Callable[[Item], Outcome]) -> list[Outcome]:
    """`step` on every item, asking for all their tool calls at once."""
    results: list[Outcome] = []
    needed: list[Call] = []
    for item in items:
        try:
            results.append(step(item))
        except Needs as needs:
            needed += needs.calls
    if needed:
        raise Needs(needed)
    return results
