"""What a skill works with: the facts that get noticed, and the tools on offer.

The simulator keeps nothing between calls. A skill is run from its first line on every call; a tool
call already answered in the request returns that answer, and a new one ends the call as `Needs`.
"""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from ovillo.prose.listings import CodeLine, split_listing
from ovillo.simulator.account import Account
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.context import ANY_FORM, Context, Sighting, call_key
from ovillo.simulator.facts import Fact, definitions_in, facts_in_code

Call = tuple[str, dict[str, Any]]
Item = TypeVar("Item")
Result = TypeVar("Result")

PAGE = 40  # lines that it asks for, when the read tool takes a range


class Stuck(Exception):
    """What was asked for is not there, or cannot be done. The message is the whole reply."""


class Needs(Exception):
    """The tool calls whose results the skill cannot go on without."""

    def __init__(self, calls: Sequence[Call]) -> None:
        self.calls = list({call_key(*call): call for call in calls}.values())


@dataclass(frozen=True)
class Listing:
    lines: tuple[CodeLine, ...] = ()
    notice: str = ""  # whatever the tool said besides the code

    @classmethod
    @lru_cache(maxsize=1024)
    def parse(cls, output: str, path: str = "") -> "Listing":
        lines = list(split_listing(output, path))
        code = tuple(line for line in lines if isinstance(line, CodeLine))
        return cls(code, " ".join(line for line in lines if isinstance(line, str)))

    @property
    def number(self) -> int:
        """The figure in the notice: how many hits were left out, or how long the file is."""
        figure = re.search(r"\d[\d,.]*", self.notice)
        return int(re.sub(r"\D", "", figure[0])) if figure and self.lines else 0

    @cached_property
    def facts(self) -> list[Fact]:
        return list(facts_in_code(self.lines))

    @cached_property
    def definitions(self) -> list[Fact]:
        return definitions_in(self.lines)


class Mind:
    def __init__(self, context: Context, seed: int, assumptions: Assumptions) -> None:
        self.context, self.seed, self.assumptions = context, seed, assumptions
        self.question, self.account = context.question, Account()
        self.tools = {tool["name"]: tool for tool in context.request.tools}

    @property
    def has_tools(self) -> bool:
        return {"search", "read"} <= self.tools.keys()

    @property
    def must_reread(self) -> bool:
        return self.context.read_again and self.assumptions.rereads_when_told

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
        if self.assumptions.heeds_remember and self.context.says_remember:
            return 1.0
        return self.assumptions.chance_of_noticing(self.context.tokens, sighting.position)

    def search(self, pattern: str, *, regex: bool = False, path: str = "") -> Listing:
        arguments = {"pattern": pattern, "path": path, "regex": regex}
        found = Listing.parse(self.call("search", {k: v for k, v in arguments.items() if v}))
        return found if self.assumptions.heeds_notices else Listing(found.lines)

    @property
    def reads_ranges(self) -> bool:
        return "start" in self.tools["read"]["input_schema"].get("properties", {})

    def read(self, path: str, start: int = 1, count: int = PAGE) -> Listing:
        """`count` lines from `start`; or the whole file, if that is all the tool can do."""
        start = max(start, 1)
        end = {"end": start + count - 1} if self.assumptions.reads_narrowly else {}
        span = {"start": start, **end} if self.reads_ranges else {}
        return Listing.parse(self.call("read", {"path": path, **span}), path)

    def read_all(self, path: str) -> Listing:
        first = self.read(path)
        if not self.reads_ranges or not first.lines:
            return first
        size = len(first.lines)
        pages = each(
            range(size + 1, first.number + 1, size)[:10], lambda n: self.read(path, n, size)
        )
        return Listing(tuple(line for page in [first, *pages] for line in page.lines), first.notice)

    def list_files(self, path: str = "") -> list[str]:
        if "list_files" not in self.tools:
            return []
        lines = self.call("list_files", {"path": path}).split("\n")
        return [line for line in lines if line[:1] != "[" and not line.endswith(".")]  # no notices

    def call(self, name: str, arguments: dict[str, Any]) -> str:
        output = self.context.results.get(call_key(name, arguments))
        if output is None:
            raise Needs([(name, arguments)])
        return output


def each(items: Iterable[Item], step: Callable[[Item], Result]) -> list[Result]:
    """`step` on every item, asking for all their tool calls at once."""
    results: list[Result] = []
    needed: list[Call] = []
    for item in items:
        try:
            results.append(step(item))
        except Needs as needs:
            needed += needs.calls
    if needed:
        raise Needs(needed)
    return results
