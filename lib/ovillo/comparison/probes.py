"""Questions whose answers can be read from the code, so that any reply can be scored."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from random import Random
from typing import Literal

from ovillo.codebase.repo import Repo
from ovillo.codebase.search import search
from ovillo.codebase.symbols import Symbol, symbols
from ovillo.errors import OvilloError
from ovillo.translation import t

Form = Literal["where", "value", "which", "trace"]

_DEFINITION = r"^((async )?def |class )?{name}\b"
_PLAIN_VALUE = re.compile(r"""-?\d+(\.\d+)?|(["'])[\w ./:-]{1,30}\2""")
_PLAIN_DOC = re.compile(r"[A-Za-z][\w ,'-]{19,99}\.?")


@dataclass(frozen=True)
class Probe:
    form: Form
    symbol: Symbol
    reaches: tuple[str, ...] = ()  # for a trace: every function that it must name

    @property
    def question(self) -> str:
        phrase = self.symbol.doc.rstrip(".")
        return t(f"questions.{self.form}", name=self.symbol.name, phrase=phrase)

    def truth(self, repo: Repo) -> Symbol:
        """The definition as it is now, which after an edit is not as it was."""
        return next(s for s in symbols(repo, self.symbol.path) if s.name == self.symbol.name)


def definitions(repo: Repo, name: str | None) -> list[Symbol]:
    return [symbol for symbol in symbols(repo) if symbol.name == name] if name else []


def probe(repo: Repo, name: str, form: Form | None = None) -> Probe:
    """A question about one name: its value if it is a constant, else where it is."""
    if len(found := definitions(repo, name)) != 1:
        raise OvilloError(t("questions.not_unique", name=name, count=len(found)))
    return Probe(form or ("value" if found[0].value else "where"), found[0])


def draw_probes(repo: Repo, count: int, rng: Random) -> list[Probe]:
    """Up to `count` questions about different names, the three one-line forms in turn."""
    everything = symbols(repo)
    names = Counter(symbol.name for symbol in everything)
    pool = [s for s in everything if names[s.name] == 1 and _is_worth_asking(s)]
    rng.shuffle(pool)
    classes = [symbol for symbol in pool if symbol.kind == "class"]
    functions = [symbol for symbol in pool if symbol.kind == "function"]
    by_form: dict[Form, list[Symbol]] = {
        "value": [s for s in pool if s.value and _PLAIN_VALUE.fullmatch(s.value)],
        "where": [*classes[::2], *functions],
        "which": [symbol for symbol in classes[1::2] if _PLAIN_DOC.fullmatch(symbol.doc)],
    }
    rounds = zip_longest(*(_unambiguous(repo, form, found) for form, found in by_form.items()))
    return list(islice(filter(None, chain.from_iterable(rounds)), count))


def _is_worth_asking(symbol: Symbol) -> bool:
    in_tests = re.search(r"(^|/)(tests?|testing)/|(^|/)test_|_test\.py", symbol.path)
    return not in_tests and len(symbol.name) > 5 and not symbol.name.startswith(("_", "test"))


def _unambiguous(repo: Repo, form: Form, candidates: list[Symbol]) -> Iterator[Probe]:
    """A fair question has one answer in the text as well: no twin in a docstring or a bad file."""
    for symbol in candidates:
        if form == "which":
            twins = search(repo, symbol.doc.rstrip("."), max_hits=2).hits
        else:
            lines = search(repo, symbol.name, max_hits=None).hits
            defining = re.compile(_DEFINITION.format(name=symbol.name))
            twins = tuple(h for h in lines if h.path.endswith(".py") and defining.match(h.text))
        if len(twins) == 1 and 0 <= twins[0].line - symbol.line <= 2 * (form == "which"):
            yield Probe(form, symbol)
