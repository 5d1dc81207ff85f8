"""What a brief says on each point of the lesson's checklist, and which sentences do not tell."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from ovillo.exercises.texts import sentences_of, unknown
from ovillo.simulator.reading.clause import Clause
from ovillo.simulator.reading.reader import read
from ovillo.simulator.reading.words import Sentence

BUDGET = 200  # tokens of each report that the coordinator lets in
MOST_UNKNOWN = 5  # words in a sentence whose purpose is plain; with more, it may have another

_OTHER_KINDS = ("class", "function", "method", "test")
_OF_ANY_SENTENCE = ("unseen", "floor", "too_large")
_IN_TOKENS = {"word": 4 / 3, "palabra": 4 / 3, "char": 0.3, "caracter": 0.3, "token": 1}
_IN_TOKENS |= dict.fromkeys(("line", "renglon", "bullet", "finding", "hallazgo", "item"), 20)
_PLACE = re.compile(  # a file and a line together, and not "one a line"
    r"(?i)\b(?:path|file|ruta|archivo|fichero)\w*\W+(?:(?!per |por |one )\w+\W+){0,4}"
    r"(?:l[ií]ne|rengl)"
    r"|(?<!per )(?<!por )(?<! a )\bl[ií]nea?s?\W+(?:\w+\W+){0,3}(?:path|file|ruta|archivo)"
    r"|\.py:\w"
)


@dataclass
class Checklist:
    """`met` has the points that the brief makes, and `faults` the ways in which it goes wrong."""

    met: set[str] = field(default_factory=set)
    faults: dict[str, str] = field(default_factory=dict)  # each with its sentence
    unread: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)  # orders with any word that is not known
    tokens: int = 0


def checklist_of(brief: str) -> Checklist:
    found = Checklist()
    for typed, sentence in sentences_of(brief).items():
        size, said = _size(sentence), [*_points(typed, sentence), *_slips(sentence)]
        found.tokens = max(found.tokens, size[1])
        said += size[:1] * bool(size[0])
        is_a_remark = _is_a_remark(sentence)
        if is_a_remark:  # it orders nothing, though it may point to what was never seen
            said = [{"unseen": "?"}.get(x, x) for x in said if x.isupper() or x in _OF_ANY_SENTENCE]
        elif len(unknown(sentence)) > MOST_UNKNOWN // 2:  # too few words are known to blame it
            said = ["?" if x.islower() and x not in _OF_ANY_SENTENCE else x for x in said]
        allowed = (
            MOST_UNKNOWN if said or sentence.mentions("path", *_OTHER_KINDS, "paste", "size") else 2
        )
        if "?" in said or (len(unknown(sentence)) > allowed and not is_a_remark):
            found.unread.append(typed)
        if not is_a_remark and unknown(Clause(sentence.words[1:])):
            found.unknown.append(typed)
        found.met.update(point for point in said if point.isupper())
        found.faults |= {fault: typed for fault in said if fault.islower()}
    if "CONSTANTS" in found.met and (one := found.faults.pop("one_constant", "")):
        found.unread += [one] * (not _is_a_remark(sentences_of(one)[one]) and "?" in one)
    asks_for_else = Clause.joining(sentences_of(brief).values()).has(*_OTHER_KINDS, "all", "ask")
    if not asks_for_else and (ban := found.faults.pop("no_constants", "")):
        found.unread.append(ban)  # it would ask for nothing at all, so it was misread
    if "SIZE" in found.met and (other := found.faults.pop("too_large", "")):
        found.unread.append(other)  # two figures, and one may be about something else
    return found


def _points(typed: str, sentence: Clause) -> Iterator[str]:
    """In capitals, a point that it makes; in lower case, a fault; "?" where it is unclear."""
    is_plain = not unknown(Clause(tuple(word for word in sentence.words if not word.wanted)))
    is_one_each = sentence.has("each") or "=" in typed
    if sentence.lists("constant") or (sentence.has("constant", "value") and is_one_each):
        yield "CONSTANTS"
    elif sentence.has("constant") and not _is_a_remark(sentence):
        yield "one_constant" if sentence.follows("article", "constant") else "CONSTANTS"
    elif sentence.denies("constant") and not _is_a_remark(sentence):
        yield "no_constants" if is_plain else "?"
    if sentence.has("value", "amount", "figure") or "=" in typed:
        yield "VALUES"
    elif sentence.denies("value") and not sentence.denies("constant"):
        yield "no_values" if is_plain else "?"
    if _PLACE.search(typed) or any(w.plain.startswith("cit") for w in sentence.words):
        is_denied = sentence.denies("cite") and not sentence.has("cite")
        denials = sum(word.plays("not", "drop", "except") for word in sentence.words)
        yield "PLACES" if not is_denied else "no_place" if is_plain and denials < 2 else "?"
    elif any(w.plain in ("where", "donde", "location", "ubicacion") for w in sentence.words[1:]):
        yield "PLACES" if sentence.has("where", "cite") else "no_place" if is_plain else "?"
    elif sentence.mentions("cite") and not re.search(r"(?i)\b(per|por|a|each|own|cada) l", typed):
        yield "?" * (not sentence.follows("number", "cite"))  # a file alone, or a line alone


def _slips(sentence: Clause) -> Iterator[str]:
    """What it asks for that one subagent, in one package, cannot do or has no room for."""
    words = sentence.words
    if sentence.mentions("as_said"):
        yield "unseen"
    elif sentence.mentions("earlier"):
        yield "?"
    for at in (at for at, word in enumerate(words) if word.plays("compare") and word.wanted):
        yield _comparison(words[:at])
    is_denial = any(word.plays("not", "nor", "drop", "except") for word in words)
    if sentence.has(*_OTHER_KINDS) and not (is_denial or _is_a_remark(sentence)):
        is_listed = sentence.lists(*_OTHER_KINDS) and not sentence.has("first")
        yield "other_kinds" if is_listed and not sentence.follows("in", "class") else "?"
    if sentence.has("whether") and not _is_a_remark(sentence):
        yield "?"
    if sentence.has("paste") and sentence.has("file", "all") and not sentence.has("value"):
        yield "paste"
    if (sentence.opens("change") and not sentence.has("cite", "size", "constant")) or _narrows(
        words
    ):
        yield "?"


def _comparison(before: Sentence) -> str:
    """Whose job it is: the writer's, which is only background, or the subagent's."""
    since = before[max([0, *_at(before, "writer", "purpose")]) :]
    is_the_writers = any(word.plays("writer", "purpose") for word in since[:1])
    picks = any(
        a.plays("constant", "value", "them") and b.plays("that") for a, b in pairwise(since)
    )
    if is_the_writers and not picks:
        return "?" if any(word.plays("you") for word in since[1:3]) else ""
    orders = Clause(tuple(before)).opens("where", "survey", "keep", "tell", "ask", "search")
    return "other_packages" if picks or orders or not before or before[-1].plays("and") else "?"


def _narrows(words: Sentence) -> bool:
    """As in "the constants that look wrong": which those are, it cannot tell."""
    starts = (at for at in _at(words, "that") if at and words[at - 1].plays("constant", "path"))
    return any(unknown(Clause(words[at + 1 : at + 4])) for at in starts)


def _size(sentence: Clause) -> tuple[str, int]:
    """What it says of the length, and that length in tokens."""
    for number, unit in pairwise(word for word in sentence.words if not word.plays("comma")):
        number, unit = (unit, number) if number.plain.startswith("token") else (number, unit)
        rates = [rate for name, rate in _IN_TOKENS.items() if unit.plain.startswith(name)]
        if not (number.plays("number") and rates) or number.typed == "1":
            continue
        tokens = round(int(re.sub(r"\D", "", number.typed)[:9]) * rates[0])
        if sentence.has("floor"):
            return "floor", tokens
        if tokens > BUDGET * (1 if rates == [1] else 2):
            return "too_large", tokens
        is_denied = not number.wanted and not sentence.mentions("exceed", "most")
        is_denied = is_denied and sentence.words[sentence.words.index(number) - 1].typed != ","
        return "?" if is_denied or tokens > BUDGET or sentence.has("exceed") else "SIZE", tokens
    has_a_unit = any(word.plain.startswith("token") for word in sentence.words)
    return "?" * (has_a_unit and not read(" ".join(w.typed for w in sentence.words)).max_tokens), 0


def _is_a_remark(sentence: Clause) -> bool:
    """Of the writer's own plans, or of who the reader is. It orders nothing."""
    is_about_someone = any(word.plays("writer") for word in sentence.words[:3])
    is_a_role = sentence.follows("you", "passive") or sentence.words[0].plain in ("sos", "eres")
    return (is_about_someone or is_a_role) and not sentence.mentions("keep", "intends", "?")


def _at(words: Sentence, *parts: str) -> list[int]:
    return [at for at, word in enumerate(words) if word.plays(*parts)]
