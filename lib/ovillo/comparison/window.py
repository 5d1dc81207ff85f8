"""What a request is made of, block by block, and which blocks hold the answer to a question.

This is a fact about the request, and so holds for any model.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ovillo.codebase.symbols import Symbol
from ovillo.models.model import Block, Request, block_text, block_tokens
from ovillo.prose.forms import find_citations
from ovillo.prose.listings import code_lines
from ovillo.techniques.findings import count_tokens

Kind = Literal["preamble", "talk", "search", "read", "summary", "notes"]

_TAGS: dict[str, Kind] = {
    "<summary>": "summary",
    "<report>": "summary",
    "<context>": "summary",
    "<notes>": "notes",
}


@dataclass(frozen=True)
class Piece:
    kind: Kind
    label: str
    tokens: int
    evidence: bool = False


def pieces_of(request: Request, about: Sequence[Symbol] = ()) -> tuple[Piece, ...]:
    """A tool call is counted with its result. `about` has the definitions being asked about."""
    pieces = [Piece("preamble", request.system, request.preamble_tokens)]
    calls: dict[str, Block] = {}
    for block in (block for message in request.messages for block in message["content"]):
        text, tokens = block_text(block), block_tokens(block)
        if block["type"] == "tool_use":
            calls[block["id"]] = block
            continue
        if block["type"] == "tool_result":
            call = calls[block["tool_use_id"]]
            label = " ".join(map(str, [call["name"], *call["input"].values()]))
            piece = Piece(
                "read" if call["name"] == "read" else "search", label, tokens + block_tokens(call)
            )
        else:
            piece = Piece(_TAGS.get(text.partition("\n")[0], "talk"), text, tokens)
        pieces += _around(piece, text, {evidence_in(text, symbol) for symbol in about} - {""})
    return tuple(piece for piece in pieces if piece.tokens)


def evidence_in(text: str, symbol: Symbol) -> str:
    """The line of a text that shows the definition as it is now, or cites it; if there is one."""
    if symbol.name not in text:
        return ""
    place = symbol.path, symbol.line
    shown = (line.text for line in code_lines(text) if (line.path, line.number) == place)
    cited = (
        line
        for line in text.split("\n")
        if symbol.name in line and any((c.path, c.start) == place for c in find_citations(line))
    )
    value = symbol.value or ""
    return next((line for line in [*shown, *cited] if symbol.name in line and value in line), "")


def _around(piece: Piece, text: str, evidence: set[str]) -> Iterator[Piece]:
    """A block, cut so that each line that matters is a piece of its own."""
    used = 0
    for line in sorted(evidence, key=text.index):
        own = count_tokens(line)
        start = max(used, min(count_tokens(text[: text.index(line)]), piece.tokens - own))
        yield replace(piece, tokens=start - used)
        yield replace(piece, label=line, tokens=own, evidence=True)
        used = start + own
    yield replace(piece, tokens=max(piece.tokens - used, 0))
