"""Matching what people type, loosely."""

import re

from ovillo.techniques.words import unaccented, words


def fold(name: str) -> str:
    """A name without case, accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", unaccented(name).casefold()))


def likeness(one: str, other: str) -> float:
    """The share of their words that two texts have in common, from 0 to 1."""
    return len(words(one) & words(other)) / (len(words(one) | words(other)) or 1)


def code_spans(text: str) -> list[str]:
    """Whatever stands between backticks."""
    return re.findall(r"`([^`\n]+)`", text)
