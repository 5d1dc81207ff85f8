"""The words, the files and the lines that a text of the session speaks of."""

import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from ovillo.claude_code.transcript import Step
from ovillo.masking import masked
from ovillo.prose.forms import claims_in
from ovillo.techniques.findings import Citation

SAID, GIVEN = 2_500, 600  # characters of a message, and of an argument, whose words are counted

_PATH = re.compile(r"[\w.@/-]+")
_WORD = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}|\d{2,}")  # `holdMinutes` has two
_TOKEN = re.compile(r"[\w.#-]{4,}")
_JOINT = re.compile(r"[^\W_][_.-]\w|[a-z][A-Z]|#\d")


def words_in(text: str) -> set[str]:
    return set(" ".join(_WORD.findall(text)).lower().split())


def names_of(step: Step) -> set[str]:
    """What the agent wrote that is no plain word: `max_hold`, `holdFare`, `fares.py`, `#271`."""
    said = (entry.text[:SAID] for entry in step.made if entry.role != "call")
    given = (str(value)[:SAID] for call in step.calls for value in call.arguments.values())
    tokens = {token.strip(".-") for token in set(_TOKEN.findall(" ".join([*said, *given])))}
    return set(filter(_JOINT.search, tokens))


def words_of(step: Step) -> set[str]:
    """Those that the user and the agent wrote, and not those that a tool brought."""
    said = (e.text[:SAID] for e in step.given + step.made if e.role in ("prompt", "reply"))
    given = (str(value)[:GIVEN] for call in step.calls for value in call.arguments.values())
    return words_in(" ".join([*said, *given]))


def quoted(text: str, longest: int) -> str:
    """It is masked first: half of a key would not be recognised."""
    text = masked(text)
    return text if len(text) <= longest else f"{text[:longest]}…"


def only_match(written: str, paths: Collection[str]) -> str:
    """The path that is written in full, or by an ending that no other of them has."""
    if (written := written.removeprefix("./")) in paths:
        return written
    endings = [p for p in paths if p.endswith(f"/{written}") or written.endswith(f"/{p}")]
    return endings[0] if len(endings) == 1 else ""


def named_in(text: str, paths: Collection[str]) -> set[str]:
    names = set(map(posixpath.basename, paths))
    words = {word.lstrip("@").rstrip(".") for word in _PATH.findall(text.replace("\\", "/"))}
    named = {only_match(word, paths) for word in words if posixpath.basename(word) in names}
    return named - {""} | {path for path in paths if not _PATH.fullmatch(path) and path in text}


def cited_in(text: str, paths: Collection[str], folder: str) -> Iterator[tuple[str, Citation]]:
    """Each claim outside a block of code, with its citation. It often gives only a file's name."""
    text = text.replace(f"{folder}/", "") if folder else text
    for line in re.sub(r"(?s)```.*?(?:```|\Z)", "", text).split("\n"):
        for claim, cited in claims_in(line):
            path = only_match(cited.path, paths) or cited.path
            yield claim.replace(cited.path, path), replace(cited, path=path)
