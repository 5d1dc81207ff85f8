"""Which words of a sentence are wanted, and which are ruled out."""

from collections.abc import Sequence
from dataclasses import replace

from ovillo.simulator.reading.words import KINDS, Sentence, Word

_VERBS = ("where", "survey", "explain", "trace", "write", "paste", "uses", "imports", "calls")


def with_polarity(sentence: Sentence) -> Sentence:
    """What follows "drop" or "not" is unwanted, until the sentence turns again."""
    words = list(sentence)
    wanted, outside = True, True  # `outside` is how things stood before a parenthesis
    denied = False  # a "not" is waiting for its verb
    subject = 0  # where the things that no verdict has reached yet begin
    for at, word in enumerate(words):
        before, last = words[:at], words[max(at - 1, 0)]
        if word.plays("not") and last.plays("but") and not words[at - 2].wanted:
            wanted = True  # "drop this, but not that"
        elif word.plays("not") or (word.plays("nor") and not _denies(before)):
            wanted, denied = False, True
            if _is_a_thing(last) and all(each.plays("comma") for each in words[at + 1 : at + 2]):
                for index in _subject(words, subject, at)[-1:]:  # "las clases, las funciones no"
                    words[index] = replace(words[index], wanted=False)
        elif word.plays("keep") or (word.plays("drop") and (denied or not _asks(before))):
            wanted = word.plays("keep") != denied
            if _stands_last(words[at + 1 :]) and not word.plays(*_VERBS):
                for index in _subject(words, subject, at):  # "hotels can go"
                    words[index] = replace(words[index], wanted=wanted)
            subject = at
        elif word.plays("except"):
            wanted = not wanted
        elif word.plays("but"):
            wanted = not (wanted and any(each.plays("all") for each in before))
        elif word.typed in "()":
            wanted, outside = (wanted, wanted) if word.typed == "(" else (outside, True)
        elif not denied and _starts_afresh(word, before):
            wanted = True
        denied = denied and not (_is_a_thing(word) or word.plays("comma", "but", "and"))
        if word.plays("but") or word.typed == "(":
            subject = at
        words[at] = replace(word, wanted=wanted or word.plays("?"))
    return tuple(words)


def _starts_afresh(word: Word, before: Sequence[Word]) -> bool:
    """A new question, a new verb, or a colon after the things that were ruled out."""
    if not before or word.plays("opens"):
        return True
    if word.typed == ":":
        return any(_is_a_thing(each) and not each.wanted for each in before) and not any(
            each.plays("drop") for each in before
        )
    pause = (
        before[-2] if before[1:] and word.plays("ask") and before[-1].plays("in") else before[-1]
    )
    after_a_pause = pause.plays("comma", "and")
    asks = word.plays("ask", "who", "amount") and after_a_pause
    return asks or (word.plays(*_VERBS) and (after_a_pause or _is_a_thing(before[-1])))


def _subject(words: Sequence[Word], start: int, end: int) -> list[int]:
    """The things that a verdict at `end` is about: past a comma, only others of their sort."""
    if start and words[start].plays("keep", "drop"):  # the first of them are that verdict's
        start = next((at for at in range(start, end) if words[at].plays("comma", "and")), end)
        start = max([start, *(at for at in range(start, end) if words[at].plays("comma"))])
    things = [at for at in range(start, end) if _is_a_thing(words[at])]
    comma = max((at for at in range(start, end) if words[at].plays("comma")), default=start)
    sorts = {words[at].parts for at in things if at >= comma}
    return [at for at in things if words[at].parts in sorts]


def _stands_last(rest: Sequence[Word]) -> bool:
    """Whether its clause ends before naming anything."""
    for word in rest:
        if _is_a_thing(word) or word.typed == ":":
            return False
        if word.plays("comma", "but", "except"):
            break
    return True


def _is_a_thing(word: Word) -> bool:
    return word.plays("term", "name", "path", "phrase", *KINDS)


def _asks(words: Sequence[Word]) -> bool:
    """In "how many can go?", nothing is being dropped."""
    return any(word.plays("ask", "amount") for word in words[:2]) and not any(
        word.plays("comma") for word in words
    )


def _denies(words: Sequence[Word]) -> bool:
    return any(word.plays("not", "nor") for word in words)
