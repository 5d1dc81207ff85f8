"""Which words of a sentence are wanted, and which are ruled out."""

from collections.abc import Sequence
from dataclasses import replace

from ovillo.simulator.reading.words import KINDS, Sentence, Word

_VERBS = ("where", "survey", "trace", "write", "uses", "imported", "called", "ask")
_THINGS = ("term", "name", "path", "phrase", *KINDS)


def with_polarity(sentence: Sentence) -> Sentence:
    """What follows "drop" or "not" is unwanted, until the sentence turns again."""
    words = list(sentence)
    wanted, outside = True, (True, 0)  # `outside` is how things stood before a parenthesis
    denied = False  # a "not" is waiting for its verb
    subject = 0  # where the things that no verdict has reached yet begin
    for at, word in enumerate(words):
        before, last = words[:at], words[max(at - 1, 0)]
        if word.plays("not") and last.plays("but") and not words[at - 2].wanted:
            wanted = True  # "drop this, but not that"
        elif word.plays("not") or (word.plays("nor") and not _any(before, "not", "nor")):
            wanted, denied = False, True
        elif word.plays("keep", "drop"):
            wanted = word.plays("keep") != denied
            if _stands_last(words[at + 1 :]) and not word.plays(*_VERBS):
                for index in _subject(words, subject, at):  # "hotels can go"
                    words[index] = replace(words[index], wanted=wanted)
            subject = at
        elif word.plays("except") or (word.plays("above") and _any(before, "ranks")):
            wanted = not wanted
        elif word.plays("but"):
            wanted, subject = not (wanted and _any(before, "all")), at
        elif word.typed == "(":
            outside, subject = (wanted, subject), at
        elif word.typed == ")":
            wanted, subject = outside
        elif not denied and _starts_afresh(word, before):
            wanted = True
        denied = denied and not word.plays(*_THINGS, "comma", "but", "and")
        words[at] = replace(word, wanted=wanted or word.plays("?"))
    return tuple(words)


def _starts_afresh(word: Word, before: Sequence[Word]) -> bool:
    """A new question, a new verb, or a colon after the things that were ruled out."""
    if not before or word.plays("opens"):
        return True
    if word.typed == ":":
        return _any([x for x in before if not x.wanted], *_THINGS) and not _any(before, "drop")
    after = ("comma", "and") if word.plays("ask") else ("comma", "and", *_THINGS)
    return word.plays(*_VERBS) and before[-1].plays(*after)


def _subject(words: Sequence[Word], start: int, end: int) -> list[int]:
    """The things that a verdict at `end` is about: past a comma, only others of their sort."""
    commas = [at for at in range(start, end) if words[at].typed in (",", ":")]
    if words[start].plays("keep", "drop"):  # the first of them are that verdict's
        ands = (at for at in range(start, end) if words[at].plays("and"))
        start = max(commas, default=next(ands, end))
    things = [at for at in range(start, end) if words[at].plays(*_THINGS)]
    sorts = {words[at].parts for at in things if at >= max(commas, default=start)}
    return [at for at in things if words[at].parts in sorts]


def _stands_last(rest: Sequence[Word]) -> bool:
    """Whether its clause ends before naming anything."""
    ends = (word for word in rest if word.plays(*_THINGS, "comma", "but", "except"))
    return not any(word.plays(*_THINGS) or word.typed == ":" for word in [*ends][:1])


def _any(words: Sequence[Word], *parts: str) -> bool:
    return any(word.plays(*parts) for word in words)
