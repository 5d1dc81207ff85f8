"""The capped search: paths, line numbers and short snippets, and a count of what was left out."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ovillo.codebase.matching import Matcher, literal_matcher, regex_matcher
from ovillo.codebase.parsing import parse
from ovillo.codebase.repo import Repo
from ovillo.codebase.roles import Role, role_of
from ovillo.errors import OvilloError
from ovillo.techniques.search import Hit, snippet
from ovillo.techniques.words import has_word
from ovillo.translation import t


@dataclass(frozen=True)
class SearchResult:
    hits: tuple[Hit, ...]
    left_out: int  #: matching lines beyond the cap
    files_left_out: int  #: how many files those lines are in

    @property
    def truncated(self) -> bool:
        return self.left_out > 0


def search(
    repo: Repo,
    pattern: str,
    *,
    regex: bool = False,
    under: str = "",
    max_hits: int | None = 20,
    best_first: bool = False,
) -> SearchResult:
    """The first lines that hold `pattern`: by path and line, or else the best first. Case matters.

    A silent cap would pass for "there is nothing else", so the rest is counted.
    """
    if not pattern or "\n" in pattern:
        raise OvilloError(t("codebase.empty_pattern"))
    if max_hits is not None and max_hits < 0:
        raise OvilloError(t("codebase.negative_cap", cap=max_hits))
    texts = repo.texts(under)
    matches_in = regex_matcher(pattern) if regex else literal_matcher(pattern)
    if best_first:
        ranked = _best_first(texts, pattern, matches_in)
        rest = [] if max_hits is None else ranked[max_hits:]
        return SearchResult(tuple(ranked[:max_hits]), len(rest), len({hit.path for hit in rest}))
    hits: list[Hit] = []
    left_out = files_left_out = 0
    for path, text in texts.items():
        if not (matches := matches_in(text)):
            continue
        shown = matches if max_hits is None else matches[: max_hits - len(hits)]
        hits += _hits(path, text, shown)
        left_out += len(matches) - len(shown)
        files_left_out += len(matches) > len(shown)
    return SearchResult(tuple(hits), left_out, files_left_out)


def _best_first(texts: Mapping[str, str], pattern: str, matches_in: Matcher) -> list[Hit]:
    """The source's definitions, code and comments; then examples, tests, documents and the rest.

    Among equals, files take turns, so that one of them cannot use up the cap.
    """
    places: dict[Hit, tuple[Role, tuple[float, bool], int]] = {}
    for path, text in texts.items():
        if not (matches := matches_in(text)):
            continue
        role, turns = role_of(path, text), Counter[tuple[float, bool]]()
        parsed = parse(path, text) if role is Role.source else None
        lengths = {  # of the names that were asked for: `map` comes before `mapTo`
            found.line: len(found.name)
            for found in (parsed.definitions if parsed else ())
            if found.kind != "field" and (matches_in(found.name) or has_word(pattern, found.name))
        }
        code = parsed.code if parsed else text
        in_code = {hit.line for hit in _hits(path, code, matches_in(code))}
        for hit in _hits(path, text, matches):
            standing = lengths.get(hit.line, math.inf), hit.line not in in_code
            places[hit] = role, standing, turns[standing]
            turns[standing] += 1
    return sorted(places, key=places.__getitem__)


def _hits(path: str, text: str, matches: list[int]) -> Iterator[Hit]:
    """Lines are numbered only for the hits shown, which is what keeps the search quick."""
    number, counted = 1, 0
    for position in matches:
        start, end = text.rfind("\n", 0, position) + 1, text.find("\n", position)
        number, counted = number + text.count("\n", counted, start), start
        line = text[start:end] if end >= 0 else text[start:]
        yield Hit(path, number, snippet(line, position - start))
