"""Words compared loosely: `FareHolds`, `fare_hold` and "the fare holds" share two."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")
_PLURAL = re.compile(r"(?<=ss|ch|sh|on)es$|(?<=x)es$|(?<=[^s])s$")
_FILLER = frozenset(
    re.findall(
        r"\w+",
        """a an and are as at be by do doe for from how i in is it its of on or that the this thi to
        was what when where which who with you your al como con cual de del donde el en es esta la
        las lo los o para por que quien se su sus un una y""",
    )
)


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def identifier_words(text: str) -> list[str]:
    """The words of names, paths or prose, in lower case and without accents."""
    return [word for word in map(str.lower, _WORD.findall(unaccented(text))) if word not in _FILLER]


@lru_cache(maxsize=50_000)
def words(text: str) -> frozenset[str]:
    """The words that carry meaning, in lower case, without accents or plural endings."""
    return frozenset(_PLURAL.sub("", word) for word in identifier_words(text))


def has_word(text: str, word: str) -> bool:
    """As a whole word. Compiling a pattern for each name would take longer than looking."""
    return word in text and any(
        not re.search(r"\w", before[-1:] + after[:1]) and before and after
        for before, after in pairwise(f" {text} ".split(word))
    )
