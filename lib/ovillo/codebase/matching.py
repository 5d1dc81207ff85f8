"""Finds the lines that match, as grep would, without a Python loop over every line."""

import math
import re
import time
from collections.abc import Callable, Iterator

import regex  # unlike `re`, it can be stopped at a deadline

from ovillo.errors import OvilloError
from ovillo.translation import t

#: A regex is stopped when it falls this many seconds behind a very gentle pace.
MAX_REGEX_SECONDS = 5.0
CHARACTERS_A_SECOND = 1_000_000
MAX_REPEATS = 100_000

#: Takes a text, and gives the position of the first match in each line that has one.
Matcher = Callable[[str], list[int]]

# What would mean something else in a whole file than in one line: anchors such as \A, flags, a
# leading [^x], and anything that peeks or holds on when the pattern could also match a line break.
_OF_ONE_LINE = re.compile(
    r"\\[AZzGKB]|\(\?(?![:=!>]|<[=!]|P<|i\))|\(\*|\{[^}]*[a-z]|^\(*(\[\^|\\D)"
    r"|\A(?=.*(\(\?<?[=!>]|[*+?}]\+)).*(\\[sWDntxuUNpPRX0]|\[[\^:]|\t)",
    re.DOTALL,
)
# An opening `^\s*` is tried at every line. As a lookbehind, only where the rest has been found.
_INDENT = re.compile(r"\A\^\\s([*+])(?![*+?{])")


def literal_matcher(wanted: str) -> Matcher:
    rest_of_line = re.compile(re.escape(wanted) + ".*")

    def matches_in(text: str) -> list[int]:
        first = text.find(wanted)
        return [match.start() for match in rest_of_line.finditer(text, first)] if first >= 0 else []

    return matches_in


def regex_matcher(pattern: str) -> Matcher:
    """A matcher for one search: all its files share a deadline."""
    in_line, quick = _compile(pattern), _INDENT.sub(r"(?<=^[^\\S\\n]\1)", pattern)
    by_line = bool(_OF_ONE_LINE.search(pattern))
    in_file = _compile(r".*\n" if by_line else rf"(?:{quick}).*\n")
    deadline = math.inf

    def seconds_left() -> float:
        return max(deadline - time.monotonic(), 0)

    def confirmed(text: str) -> Iterator[int]:
        # Letting go of Python's lock for each match costs subagents' threads more than it gives.
        for found in in_file.finditer(text, concurrent=False, timeout=seconds_left()):
            if not by_line and text.find("\n", found.start()) + 1 == found.end():
                yield found.start()
                continue
            start = text.rfind("\n", 0, found.start()) + 1  # it ran over a line break, as `\s` can
            for line in text[start : found.end() - 1].split("\n"):
                if match := in_line.search(line, timeout=seconds_left()):
                    yield start + match.start()
                start += len(line) + 1

    def matches_in(text: str) -> list[int]:
        nonlocal deadline
        deadline = min(deadline, time.monotonic() + MAX_REGEX_SECONDS)
        deadline += len(text) / CHARACTERS_A_SECOND
        try:
            return list(confirmed(text if text.endswith("\n") or not text else text + "\n"))
        except (TimeoutError, MemoryError):
            raise OvilloError(t("codebase.slow_regex", pattern=pattern)) from None

    return matches_in


def _compile(pattern: str) -> regex.Pattern[str]:
    """Compiling has no deadline, and writes out every counted repeat in full."""
    longest = max(map(int, re.findall(r"\{(\d{1,12})", pattern)), default=1)
    nested = math.prod(int(count) or 1 for count in re.findall(r"\)\{(\d{1,12})", pattern))
    if longest * nested > MAX_REPEATS:
        raise OvilloError(t("codebase.repeats", pattern=pattern))
    try:
        return regex.compile(pattern, regex.MULTILINE)
    except (regex.error, RecursionError, ValueError, KeyError) as error:
        raise OvilloError(t("codebase.bad_regex", pattern=pattern, cause=error)) from error
