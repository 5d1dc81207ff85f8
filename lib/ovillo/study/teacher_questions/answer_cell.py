"""Works out which options an answer means: by letter, by number or by their text."""

import re
from collections.abc import Mapping
from contextlib import suppress

from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.study.questions import LETTERS, MAX_OPTIONS, Words, positions, say
from ovillo.techniques.words import unaccented
from ovillo.translation import t

#: Each option's text, by its letter.
Texts = Mapping[str, Words]
Key = frozenset[str]

_CALLED = re.compile(r"\b(?:options?|choices?|opci[oó]n(?:es)?|alternativas?|incisos?)", re.I)
_LABEL_THEN_TEXT = re.compile(r"\(?([a-h1-8])(?:[.):]|\s[-–])\s+(.+)", re.IGNORECASE | re.DOTALL)


def key_of(answer: str, options: Texts, numbered: bool) -> Key:
    """The letters of the right options. An answer that can be read two ways is refused."""
    by_text = _by_text(answer, options)
    by_label = _by_label(answer, options, numbered)
    if by_text and by_label and by_text != by_label:
        # Where options have numbers, a letter is no label. Nor, anywhere, is a word such as `cd`.
        if _is_word(answer) or (numbered and not any(map(str.isdigit, answer))):
            return by_text
        one, other = (", ".join(sorted(key)) for key in (by_label, by_text))
        raise OvilloError(t("teacher.two_readings", value=answer, by_label=one, by_text=other))
    if _is_word(answer) and not _is_run_of_letters(answer, options):
        by_label = frozenset()
    if key := by_text or by_label or _by_label_and_text(answer, options, numbered):
        return key
    written = " ".join(answer.split())
    raise OvilloError(t("teacher.bad_answer", value=written, letters=", ".join(options)))


def _by_label(answer: str, options: Texts, numbered: bool) -> Key:
    """`B`, `A, C` or `Option B`. A number counts only where it is clear that 1 is the first."""
    bare, called = _CALLED.subn("", answer)
    if numbered or called:
        bare = re.sub(r"[.,]0+$", "", bare)  # a spreadsheet may have saved 2 as 2.0
        bare = re.sub(r"(?<!\d)[1-8](?!\d)", lambda number: LETTERS[int(number[0]) - 1], bare)
    key = frozenset(LETTERS[at] for at in positions(bare, MAX_OPTIONS) or ())
    return key if key <= options.keys() else frozenset()


def _by_text(answer: str, options: Texts) -> Key:
    """One option's text, or several with a line break or a sign between them."""
    for pieces in ([answer], *(answer.split(sign) for sign in "\n;|,")):
        letters = [_letter_of(piece, options) for piece in pieces if piece.strip()]
        if all(letters):
            return frozenset(letters)
    return frozenset()


def _by_label_and_text(answer: str, options: Texts, numbered: bool) -> Key:
    """`B) Read the file`, if the two agree."""
    if both := _LABEL_THEN_TEXT.fullmatch(answer):
        return _by_label(both[1], options, numbered) & _by_text(both[2], options)
    return frozenset()


def _letter_of(piece: str, options: Texts) -> str:
    """The one option that reads so: exactly, or else but for case, accents and a full stop."""
    for form in (str.strip, _loosely):
        found = [at for at, words in options.items() if form(piece) in map(form, words.values())]
        if found:
            return found[0] if len(found) == 1 else ""
    return ""


def _loosely(text: str) -> str:
    plain = " ".join(unaccented(text).replace("`", "").casefold().split())
    with suppress(ValueError):
        return repr(float(plain))
    return re.sub(r"(?<=\w)\.$", "", plain)


def _is_word(answer: str) -> bool:
    return len(answer) > 1 and answer.isalpha() and not answer.isupper()


def _is_run_of_letters(word: str, options: Texts) -> bool:
    """`ac` may be options A and C. `bad` is out of order, and `cd` beside `cd ..` is a command."""
    used = fold(" ".join(map(say, options.values()))).split()
    return word.islower() and list(word) == sorted(word) and word not in used
