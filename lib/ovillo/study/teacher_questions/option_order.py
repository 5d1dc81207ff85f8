"""Finds the words that stop making sense if a question's options are shuffled.

It errs towards finding them: an order kept for nothing costs little, and a wrong key costs a lot.
"""

import re
from collections.abc import Sequence

from ovillo.study.questions import Option, Words
from ovillo.techniques.words import unaccented

_OPTION = r"(?:options?|answers?|choices?|opcion(?:es)?|respuestas?|alternativas?|incisos?)"
_AND = r"(?:and|or|nor|y|o|ni|&|\+)"
_ONLY = r"(?:both|either|neither|only|just|except|same as|ambas|solo|solamente|salvo|igual que)"
_ORDINAL = r"(?:first|second|third|fourth|last|previous|preceding|next)"
_ORDINAL_ES = r"(?:primera|segunda|tercera|cuarta|ultima|anterior|siguiente)s?"
_HOW_MANY = (
    r"(?:all|both|n?either|none|any|tod[ao]s|amb[ao]s|ningun[ao]|cualquiera"
    r"|(?:the|l[ao]s) (?:[2-7]|two|three|four|dos|tres|cuatro))"
)
_LETTER = r"(?-i:[A-H])(?![\w+#'-])"

#: Anywhere in a question: `option B`, `A and C`, `the last option`.
_ANYWHERE = [
    rf"\b{_OPTION} \(?(?:{_LETTER}|[b-h1-8]\b|a\))",
    rf"\b[a-h]\)?(?:,| {_AND})(?: la)? \(?[b-h](?![\w+#'-])",
    rf"\b{_ORDINAL}(?: two| three)? (?:option|choice)s?\b",
    rf"\b{_ORDINAL_ES} opcion|\bopcion(?:es)? {_ORDINAL_ES}\b",
]
#: In an option or its explanation. A lone A may be an article, and a lone C a language.
_BY_LETTER = [
    rf"\b{_ONLY}(?: la)? \(?{_LETTER}",
    r"(?-i:\b[AC] (?:is|es|only)\b|(?<![\w°.-])[BD-H](?![\w+#.'-]\w|[\w+#]))",
]
#: In an option: `All of the above`, `Ninguna de las anteriores`, `Both 1 and 2`.
_BY_PLACE = [
    r"\b(?:the|all|none|both|options?|answers?|choices?) (?:listed )?(?:above|below)\b",
    r"\b(?:las|los|dos|tres|opciones|alternativas|las respuestas) (?:anteriores|precedentes)\b",
    r"\b(?:l[ao] anterior|de arriba)\b",
    rf"\b{_HOW_MANY} of (?:these|them|those|the (?:previous|preceding)|{_HOW_MANY})\b",
    r"\b(?:the (?:first|last) (?:two|three)|las (?:dos|tres) (?:primeras|ultimas))\b",
    rf"^{_HOW_MANY}(?: \S+){{0,4}}\W*$",  # so short that it may well mean the others
    rf"^(?:{_ONLY} |ni )?(?:[1-8], )*[1-8] {_AND} [1-8](?: only)?\W*$",
    r"^[a-h]\s?[&+/,]\s?[b-h]\W*$",
]
_IN_A_STEM = re.compile("|".join([_ANYWHERE[0], *_ANYWHERE[2:]]), re.IGNORECASE)
_IN_A_REASON = re.compile("|".join(_ANYWHERE + _BY_LETTER), re.IGNORECASE)
_IN_AN_OPTION = re.compile("|".join(_ANYWHERE + _BY_LETTER + _BY_PLACE), re.IGNORECASE)


def tie_to_order(stem: Words, options: Sequence[Option]) -> str:
    """The first text that speaks of an option by its letter or its place, or else nothing."""
    texts = [(_IN_AN_OPTION, each.text) for each in options]
    reasons = [(_IN_A_REASON, each.why) for each in options]
    for pattern, words in (*texts, *reasons, (_IN_A_STEM, stem)):
        for text in words.values():
            if pattern.search(" ".join(unaccented(re.sub(r"`[^`]*`", "code", text)).split())):
                return text
    return ""


def names_a_label(text: str) -> bool:
    """Whether it holds a letter or a number that a gap among the options would make wrong."""
    return bool(re.search(r"\b[B-Hb-h2-8]\b", text))
